from tests.support import SAMPLE, SAMPLE_BETS, run


def test_sample_game_word_for_word():
    result = run("text", "acey-ducey", typed=SAMPLE_BETS)
    assert (result.status, result.lines) == (0, SAMPLE)
