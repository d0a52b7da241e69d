"""Lines of a menu that step through values."""

from stackwell.menus.menu import Item
from stackwell.menus.wording import in_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from stackwell.modes.declarations import Option
    from stackwell.profile.profile import Profile


class Choice(Item):
    """`chosen` is one of `values`. `wording` gives the words for one, and `on_change` hears."""

    adjustable = True

    def __init__(
        self,
        label: str,
        hint: str,
        values: "Sequence[int]",
        chosen: int,
        wording: "Callable[[int], str]",
        on_change: "Callable[[int], None]",
    ) -> None:
        super().__init__(label, None, hint, wording(chosen))
        self.chosen = chosen
        self._values = values
        self._wording = wording
        self._on_change = on_change

    def adjust(self, step: int, wrap: bool) -> bool:
        values = list(self._values)
        at = values.index(self.chosen) + step
        if not (wrap or 0 <= at < len(values)):
            return False
        self.chosen = values[at % len(values)]
        self.value = self._wording(self.chosen)
        self._on_change(self.chosen)
        return True


def option_choice(option: "Option", chosen: int, on_change: "Callable[[int], None]") -> Choice:
    words = option.words
    return Choice(
        option.label, option.hint, option.values, chosen, lambda at: in_words(words, at), on_change
    )


def profile_choice(option: "Option", profile: "Profile") -> Choice:
    """For an option that belongs to no mode."""
    key = option.key
    return option_choice(option, profile.options[key], lambda value: profile.set_option(key, value))
