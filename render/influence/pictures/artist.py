"""From a picture that waited in the outbox to the functions that draw and describe it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from engine.contract import View
from render.drawing.shapes import Scene
from render.picture import BoardPicture, ChartPicture, HandPicture, Picture

V = TypeVar("V", bound=View)
M = TypeVar("M")


@dataclass(frozen=True, kw_only=True)
class Artist(Generic[V, M]):
    """One game's pictures, where `V` is its view and `M` its map."""

    ours: Callable[[View], V]
    board_map: Callable[[V, V | None, str | None, tuple[str, ...] | None], M]
    board_scene: Callable[[M], Scene]
    hand_scene: Callable[[V, bool], Scene]
    chart_scene: Callable[[Sequence[V]], Scene]
    describe_board: Callable[[M], str]
    describe_hand: Callable[[V], str]
    describe_chart: Callable[[Sequence[V]], str]

    def lay_out(self, picture: Picture) -> Scene:
        match picture:
            case BoardPicture():
                return self.board_scene(self._map(picture))
            case HandPicture():
                return self.hand_scene(self.ours(picture.view), picture.flags)
            case ChartPicture():
                return self.chart_scene([self.ours(view) for view in picture.views])

    def alt_text(self, picture: Picture) -> str:
        match picture:
            case BoardPicture():
                return self.describe_board(self._map(picture))
            case HandPicture():
                return self.describe_hand(self.ours(picture.view))
            case ChartPicture():
                return self.describe_chart([self.ours(view) for view in picture.views])

    def _map(self, picture: BoardPicture) -> M:
        before = None if picture.before is None else self.ours(picture.before)
        return self.board_map(self.ours(picture.view), before, picture.region, picture.legal)
