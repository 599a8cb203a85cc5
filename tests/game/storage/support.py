import shutil
from contextlib import closing

import main
from game.club.club import Club
from game.club.hosting import HostingClub


def command(capsys, *words):
    """The exit status, the output and the errors of `kiraathane WORDS`."""
    status = main.main([str(word) for word in words])
    return status, *capsys.readouterr()


def club_of(folder, *names):
    """A closed club that has been hosted, with these profiles; returns its file."""
    with closing(HostingClub.open(folder)) as club:
        club.guests.key()
        for name in names:
            club.create_profile(name, 0)
        return club.path


def names_in(folder):
    with closing(Club.open(folder)) as club:
        assert club.store.is_whole()
        return sorted(profile.name for profile in club.profiles())


def killed(club, folder):
    """The files that killing the club's process now would leave, in another folder."""
    return shutil.copytree(club.path.parent, folder)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
