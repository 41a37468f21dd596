import pytest

from solitaire_qt.storage.store import Store


@pytest.fixture
def messages():
    return []


@pytest.fixture
def launch(messages):
    """Opens a Store, as another run or another copy of the program would."""
    stores = []

    def opened():
        stores.append(Store(messages.append))
        return stores[-1]

    yield opened
    for store in stores:
        store.close()


@pytest.fixture
def store(launch):
    return launch()
