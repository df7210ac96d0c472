"""Fit the default encoder's head again, after a change to its sentences. It takes some minutes.

python scripts/encoder_head.py
"""

import numpy as np

from connote_texts.encoder.head import SHIPPED, fit
from connote_texts.encoder.model import DEFAULT_MODEL, DEFAULT_REVISION, load

if __name__ == "__main__":
    fitted = fit(load(DEFAULT_MODEL, DEFAULT_REVISION))
    np.savez(SHIPPED, head=fitted["head"], basis=fitted["basis"])
