import signal

import numpy as np

from connote import Basis, Language, Lexicon, Rows, Scores
from connote.texts.scoring import TextScorer
from connote.texts.workers import shared


class CtrlC:
    """Interrupts the process that unpickles it."""

    def __reduce__(self):
        return signal.raise_signal, (signal.SIGINT,)


def test_a_worker_leaves_ctrl_c_to_the_first_process_while_it_loads_the_lexicon(capfd):
    rows = Rows.of(["good"], Scores.by_sign(np.ones(1)), Basis.SEED)
    lexicon = Lexicon(rows, Language(code="xx", name="Toy"), memory={"key": CtrlC()})
    before = signal.signal(signal.SIGINT, signal.default_int_handler)  # shells' jobs ignore it
    try:
        batches = list(shared(TextScorer(lexicon), iter([([["good"]], ["good"])]), jobs=2))
    finally:
        signal.signal(signal.SIGINT, before)
    assert [it.rows for it in batches] == [[["good"]]]
    assert capfd.readouterr().err == ""
