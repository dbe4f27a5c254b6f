"""`text acey-ducey`."""

import argparse

from engine import acey_ducey
from engine.acey_ducey import Deal, State
from engine.chance import NumberedDeal
from engine.game import Action, Quit, Refused, Step
from engine.typed import parse_amount
from ui import options
from ui.terminal.console import Console, Gone
from ui.terminal.sitting import CaughtUp, Sitting
from ui.wording import acey_ducey as wording
from ui.wording import coach
from ui.wording.common import refused


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_cards(parser)
    options.add_player(parser)


def run(chosen: options.Options) -> int:
    console = Console()
    source, asked = chosen.cards or NumberedDeal(), chosen.cards is not None
    with Sitting(console, chosen, acey_ducey.GAME, State(), source, asked=asked) as sitting:
        dealer = sitting.dealer
        try:
            if dealer.ledger and isinstance(dealer.source, NumberedDeal):
                console.say(f"This is deal {dealer.source.number}.")
            if sitting.resumed and dealer.last.action:
                console.say(f"Welcome back to {wording.TITLE}.")
            _show(console, dealer.last)
            while not dealer.state.ending:
                try:
                    console.tell(wording.lines(sitting.act(_next_action(console, dealer.state))))
                except Refused as error:
                    console.say(refused(error.refusal))
                except CaughtUp as news:
                    console.say(str(news))
                    _show(console, dealer.last)
        except (Gone, KeyboardInterrupt):
            if step := sitting.leave():
                console.tell(wording.lines(step))
    return 0


def _show(console: Console, step: Step[State]) -> None:
    """Where a game stands, for someone who has not seen its last step."""
    if step.state.betting:
        console.say(wording.bankroll(step.state.bankroll))
    console.tell(wording.lines(step))


def _next_action(console: Console, state: State) -> Action:
    if not state.betting:
        console.say("")
        return Deal()
    while (word := (answer := console.ask(wording.PROMPT)).strip().lower()) in ("hint", "help"):
        hint = coach.lines(coach.for_acey_ducey(state)) if word == "hint" else [wording.HELP]
        console.tell(hint)
    if word == "quit":
        return Quit()
    return acey_ducey.answer(parse_amount(answer))
