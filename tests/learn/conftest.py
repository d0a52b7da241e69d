from tests.lifecycle.conftest import device, switch_on  # noqa: F401 - fixtures
