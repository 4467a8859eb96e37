"""Code that is not followed. It becomes a term of all that goes into it, and spoils all that it might change."""

from kledger.sources.evaluator.machine import Closure, Machine
from kledger.sources.evaluator.names import name_place
from kledger.sources.evaluator.program import ASSIGNMENTS
from kledger.sources.evaluator.state import Place
from kledger.sources.evaluator.syntax import Node, is_string
from kledger.sources.evaluator.values import Term, Undecidable, Value, term


def unparsed(machine: Machine, node: Node) -> Value:
    """Syntax that the parser or the machine does not know."""
    words, names = node.words, machine.frame.names
    if machine.variable and any(is_string(word) and word[1:-1] == machine.variable for word in words):
        raise Undecidable(f"line {node.line} cannot be parsed")
    places = [names[word] for word in dict.fromkeys(words) if word in names]
    made = term("code", " ".join(words), *map(machine.load, places))
    machine.step(len(words) // 8)
    machine.effect(made)
    for place in places:
        if isinstance(machine.load(place), Closure):
            raise Undecidable(f"line {node.line} cannot be parsed")
        machine.spoil(place, made)
    if "return" in words:
        machine.fork(made, lambda: machine.jump("return", made), lambda: 0)
    return made


def spoil_assigned(machine: Machine, node: Node, cause: Value) -> None:
    """Spoil the variables that a loop may assign, before its body is run once to stand for every time."""
    words, names = node.words, machine.frame.names
    machine.step(len(words) // 16)
    for before, word, after in zip(("", *words), words, words[1:], strict=False):
        if word not in names or before in (".", "->"):
            continue
        value = machine.load(names[word])
        changed = after in ASSIGNMENTS or before in ("++", "--", "&", ">>")
        if changed and not isinstance(value, Closure):
            machine.spoil(names[word], cause)
    machine.effect(cause)


def spoil_argument(machine: Machine, node: Node, value: Value, call: Term, *, by_reference: bool) -> None:
    """An unknown function may write through a pointer, and to a variable that it takes by reference."""
    if isinstance(value, Place):
        machine.spoil(value, call)
    elif node.kind == "identifier" and by_reference and not isinstance(value, Closure):
        place = name_place(machine, node)
        if place.type.kind != "pointer" and (not isinstance(place.key, Term) or place.key in machine.initial):
            machine.spoil(place, call)
