"""Build polarity lexicons by spreading a few known labels over wordnets and dictionaries.

    lexicon = connote.build("tr")
    lexicon["güzel"].score
    lexicon.lookup("güzeldi").polarity
    lexicon.save("tr.tsv")

Each name is imported on first use.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__all__.remove("estimator")  # `import *` must work without scikit-learn
