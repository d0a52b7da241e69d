"""Prints the scores in Marathon's table. Its argument is a records.sav in base64."""

import base64
import json
import sys

from stackwell.profile.records import results_in
from stackwell_host.merge.records import records_in

records = records_in(base64.b64decode(sys.argv[1]))
print(json.dumps([result.score for result in results_in(records.tables[0])]))
