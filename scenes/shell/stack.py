"""Scenes, and the stack that they lie on. Only the top one runs and takes input."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Concatenate, ParamSpec, Protocol, Self

from game.club.club import Club
from game.club.matches.seating import Setup
from game.club.settings import Settings
from game.core.engine import Value
from game.core.record import Record
from scenes.shell.window import Window
from scenes.ui.pad.buttons import PAGES, Layout
from scenes.ui.sound.soundscape import Ambience
from scenes.ui.widgets import Ui

if TYPE_CHECKING:
    from game.ai.worker import Worker
    from game.club.matches.sitting import Sitting
    from game.table.early_review import EarlyReview

P = ParamSpec("P")


class VisitProtocol(Protocol):
    """A stay at a club that others join too. It outlasts the screens, and draws above them."""

    def update(self) -> None: ...
    def draw(self, ui: Ui) -> None: ...
    def before_leaving(self, then: Callable[[], object]) -> None: ...
    def close(self) -> None: ...
    def toggle_chat(self) -> None: ...
    def seat_notes(self) -> dict[int, str]: ...
    def why_no_rematch(self) -> str: ...
    def rematch(self) -> None: ...
    def record(self) -> Record | None: ...


class AppProtocol(Protocol):
    """What a scene may ask of the running game."""

    window: Window
    club: Club
    ui: Ui
    stack: "Stack"
    demo: bool
    visit: VisitProtocol | None
    hosting_options: dict[str, Any]

    @property
    def settings(self) -> Settings: ...
    @property
    def worker(self) -> "Worker": ...
    @property
    def early_review(self) -> "EarlyReview": ...

    def change_settings(self, **changes: Any) -> None: ...
    def open(
        self, scene: "Callable[Concatenate[Self, P], Scene]", *args: P.args, **kwargs: P.kwargs
    ) -> None: ...
    def scene_for(self, route: "Route") -> "Scene": ...
    def start(self, setup: Setup, *, by_lot: bool = False) -> None: ...
    def sit(self, sitting: "Sitting") -> None: ...
    def quit(self) -> None: ...


class Route(Value, frozen=True):
    """Names a screen in scenes/shell/routes.py, and stands in for its class in `app.open`."""

    above_menu: ClassVar[bool] = False  # whether opening it closes every scene but the menu

    def __call__(self, app: AppProtocol) -> "Scene":
        return app.scene_for(self)


class Scene:
    overlay = False  # whether the scene beneath shows through
    dims = True  # whether, as an overlay, it darkens that scene
    footer = 0.0  # the height of a strip that it keeps below `ui.area`
    pad_layout: Layout = PAGES

    def __init__(self, app: AppProtocol) -> None:
        self.app = app

    @property
    def is_private(self) -> bool:
        """Whether it is for one of the people at the screen, so that only their pad is obeyed."""
        return False

    @property
    def is_in_night(self) -> bool:
        """Whether rules that are opened from here are a night's."""
        return False

    def draw(self, ui: Ui) -> None:
        """Declare everything on screen. Called for every frame, so it must not query the store."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Let time pass; call `app.ui.wake` to be called again without input."""

    def keeps_focus(self, control_id: str) -> bool:
        """Whether the keyboard comes back to this control, if it leaves the scene from there."""
        return True

    def ambience(self) -> Ambience | None:
        """What the music and the room's sound follow. None leaves it to the scenes beneath."""
        return None

    def enter(self) -> None:
        """The scene has come to the top, for the first time or again."""

    def leave(self) -> None:
        """The scene is covered or closed, or the window is closing."""

    def escape(self) -> None:
        self.close()

    def go_back(self) -> None:
        """A pad's B, which is Esc wherever Esc does not pause."""
        self.escape()

    def scroll(self, steps: int) -> None:
        """The wheel turned: positive is further down."""

    def close(self) -> None:
        self.app.stack.remove(self)

    def record(self) -> Record | None:
        """The match in play here, for the crash log."""
        return None


class Stack:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.scenes: list[Scene] = []
        self._on_change = on_change

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.become([*self.scenes, scene])

    def remove(self, scene: Scene) -> None:
        self.become([other for other in self.scenes if other is not scene])

    def replace(self, scene: Scene) -> None:
        self.become([*self.scenes[:-1], scene])

    def home(self, *above: Scene) -> None:
        """Back to the menu, or a club's lobby, with any new scenes on top of it."""
        self.become([self.scenes[0], *above])

    def back_to(self, scene: Scene) -> None:
        self.become(self.scenes[: self.scenes.index(scene) + 1])

    def become(self, scenes: list[Scene]) -> None:
        old, self.scenes = self.scenes[-1:], scenes
        if old == scenes[-1:]:
            return
        self._on_change()
        for scene in old:
            scene.leave()
        for scene in scenes[-1:]:
            scene.enter()

    def draw(self, ui: Ui) -> None:
        base = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        if ui.footer != self.scenes[base].footer:
            ui.resize(ui.size, self.scenes[base].footer)
        self.scenes[base].draw(ui)
        if self.top.overlay:
            ui.cover(dim=self.top.dims)
            self.top.draw(ui)
