"""`stackwell uninstall`: take the game off a handheld and put back the main.py it replaced."""

import argparse

from stackwell_host.build import layout
from stackwell_host.commands._options import add_port
from stackwell_host.install import device, launchers, ports
from stackwell_host.install.plan import Plan, plan_uninstall
from stackwell_host.install.session import Session
from stackwell_host.install.transfer import carry_out


def configure(parser: argparse.ArgumentParser) -> None:
    add_port(parser)


def run(args: argparse.Namespace) -> None:
    session = Session(ports.choose(args.port))
    print(f"Found {device.identify(session)} at {session.port}", flush=True)
    contents = device.survey(session)
    mains = [*contents.top & {layout.MAIN}, *layout.backups(contents.top)]
    edited = launchers.among(mains, session)
    plan = plan_uninstall(contents, edited)
    carry_out(plan, session, "uninstall")
    print(f"Removed {len(plan.remove)} files" if plan.remove else "Stackwell was not installed")
    _report_mains(mains, edited, plan)
    if layout.DATA_FOLDER in contents.top:
        print(f"Kept your saves in /{layout.DATA_FOLDER}")


def _report_mains(mains: list[str], edited: frozenset[str], plan: Plan) -> None:
    for name in mains:
        if plan.rename and name == plan.rename[0]:
            print("Put your own main.py back")
        elif name in plan.remove:
            continue
        elif name in edited:
            print(f"Kept {name}, which you edited; it starts the game, so it will not run now")
        else:
            print(f"Kept {name}, which is not Stackwell's")
