"""From a route to its screen. Each is imported when it is opened, to keep the launch short."""

from scenes import registry
from scenes.screens.menu import MenuScene
from scenes.shell import routes
from scenes.shell.stack import AppProtocol, Route, Scene


def scene_for(app: AppProtocol, route: Route) -> Scene:
    match route:
        case routes.Menu():
            return MenuScene(app)
        case routes.Table(client):
            from scenes.table.scene import TableScene

            table = registry.screens(client.snapshot.setup.game).table(app, client)
            assert isinstance(table, TableScene)
            table.prepare_review()
            return table
        case routes.Night(night, counts):
            from scenes.screens.night import flow

            return flow.scene_of(app, night or flow.tonight(app), counts)
        case routes.NightHall():
            from scenes.screens.night.hall import HallScene

            return HallScene(app)
        case routes.Results(client, again):
            from scenes.screens.results import ResultsScene

            return ResultsScene(app, client, again=again)
        case routes.Lobby(invited):
            from scenes.screens.lobby import LobbyScene

            return LobbyScene(app, invited)
        case routes.Career():
            from scenes.screens.career.hub import HubScene

            return HubScene(app)
        case routes.Tour(house):
            from scenes.screens.career.tour import TourScene

            return TourScene(app, house)
        case routes.Daily(played):
            from scenes.screens.career.daily import DailyScene

            return DailyScene(app, played)
        case routes.Regulars(first, seat):
            from scenes.screens.career.regulars import RegularsScene

            return RegularsScene(app, first, seat)
        case routes.HouseRules(setup, accept, numbered):
            from scenes.screens.house_rules import HouseRulesScene

            return HouseRulesScene(app, setup, accept, numbered=numbered)
        case routes.Unfinished() | routes.History():
            from scenes.screens.matches import HistoryScene, UnfinishedScene

            return HistoryScene(app) if route == routes.History() else UnfinishedScene(app)
        case routes.StoredReplay(match_id, reviewing):
            from scenes.screens.replay import stored_replay

            return stored_replay(app, match_id, reviewing=reviewing)
        case routes.FileReplay(path):
            from scenes.screens.replay import file_replay

            return file_replay(app, path)
        case routes.RecordReview(record, occupants, seat, staked):
            from scenes.screens.replay import record_review

            return record_review(app, record, occupants, seat, staked)
        case routes.RecordReplay(record, occupants):
            from scenes.screens.replay import record_replay

            return record_replay(app, record, occupants)
        case routes.Together():
            from scenes.screens.same_screen import SameScreenScene

            return SameScreenScene(app)
        case routes.Network():
            from scenes.screens.together.door import TogetherScene

            return TogetherScene(app)
        case routes.Statistics():
            from scenes.screens.statistics import StatisticsScene

            return StatisticsScene(app)
        case routes.Settings():
            from scenes.screens.settings import SettingsScene

            return SettingsScene(app)
        case routes.Keys():
            from scenes.screens.keys import KeysScene

            return KeysScene(app)
        case routes.Profiles():
            from scenes.screens.profiles import ProfilesScene

            return ProfilesScene(app)
        case routes.EditProfile(profile, done):
            from scenes.screens.profile_editor import ProfileEditor

            return ProfileEditor(app, profile, done)
        case routes.Rules(game, rules, topic):
            from scenes.screens.rules import RulesScene

            return RulesScene(app, game, rules, topic)
        case routes.Lessons():
            from scenes.screens.lessons import LessonsScene

            return LessonsScene(app)
        case routes.Lesson(name):
            from scenes.screens.lessons import LessonScene

            return LessonScene(app, name)
    raise TypeError(f"no screen for {route!r}")
