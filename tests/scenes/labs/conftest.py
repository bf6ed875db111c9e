import pytest

LOOKS = {
    "dark": {"theme": "dark"},
    "light": {"theme": "light", "size": (1024, 600)},
    "projector": {"projector": True, "size": (1024, 768)},
    "tablet": {"size": (820, 1180)},
    "phone sideways": {"size": (844, 390)},
}


@pytest.fixture(params=LOOKS)
def look(request):
    return LOOKS[request.param]
