"""`text acey-ducey`."""

import argparse

from engine import acey_ducey
from engine.acey_ducey import Deal, State
from engine.chance import NumberedDeal
from engine.dealer import Dealer
from engine.game import Action, Quit, Refused
from engine.typed import parse_amount
from ui import options
from ui.terminal.console import Console, Gone
from ui.wording import acey_ducey as wording
from ui.wording.common import refused


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_cards(parser)


def run(chosen: options.Options) -> int:
    console = Console()
    dealer = Dealer.unsaved(acey_ducey.GAME, State(), chosen.cards or NumberedDeal())
    console.tell(wording.lines(dealer.last))
    try:
        while not dealer.state.ending:
            try:
                console.tell(wording.lines(dealer.act(_next_action(console, dealer.state))))
            except Refused as error:
                console.say(refused(error.refusal))
    except (Gone, KeyboardInterrupt):
        if not dealer.state.ending:
            console.tell(wording.lines(dealer.act(Quit())))
    return 0


def _next_action(console: Console, state: State) -> Action:
    if not state.betting:
        console.say("")
        return Deal()
    answer = console.ask(wording.PROMPT)
    if answer.strip().lower() == "quit":
        return Quit()
    return acey_ducey.answer(parse_amount(answer))
