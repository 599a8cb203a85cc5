import subprocess
import sys
from pathlib import Path

# It runs in a process of its own, since other tests have imported the server into this one.
PLAY = """
import sys
opened = []
sys.addaudithook(lambda event, given: event.startswith("socket.") and opened.append(event))

import main, scenes.shell.launch
from tests.scenes.backstage import match_of
from tests.scenes.bounded import as_long_as
from game.ai.worker import Worker
from tests.scenes.driver import Driver, Player

for game, names in (("yanik", ["Ayşe"]), ("poker", ["Ayşe", "Bora"])):
    driver = Driver()
    table, player = driver.seat_people(game, names, seats=3), Player(driver)
    for _ in as_long_as(lambda: len(match_of(table).actions) < 6):
        player.step("easy")
    driver.close()
worker = Worker()  # The driver's own starts no process.
assert worker.submit(abs, -1).result() == 1
worker.close()
network = [name for name in sys.modules if name.startswith(("aiohttp", "game.net", "ssl"))]
print(opened, network)
"""


def test_solo_and_hot_seat_play_open_no_socket_and_load_no_server():
    root = Path(__file__).parents[2]
    ran = subprocess.run([sys.executable, "-c", PLAY], cwd=root, capture_output=True, text=True)
    assert ran.stdout.splitlines()[-1:] == ["[] []"], ran.stderr
