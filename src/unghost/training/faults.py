"""Frames and scans that cannot be read are named once, counted, and left out."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from unghost.errors import InputError


@dataclass(frozen=True)
class Faults:
    tell: Callable[[str], None] = lambda _: None
    messages: list[str] = field(default_factory=list)

    def add(self, message: str) -> None:
        if message not in self.messages:
            self.messages.append(message)
            self.tell(message)

    def readable[Item, Result](self, read: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        results = []
        for item in items:
            try:
                results.append(read(item))
            except InputError as error:
                self.add(str(error))
        return results
