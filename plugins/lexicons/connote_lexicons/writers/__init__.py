"""Writers: one file for each other tool's format."""

from connote_lexicons.writers.afinn import Afinn
from connote_lexicons.writers.csv import Csv
from connote_lexicons.writers.jsonl import Jsonl
from connote_lexicons.writers.parquet import Parquet
from connote_lexicons.writers.quanteda import Quanteda
from connote_lexicons.writers.sentiwordnet import SentiWordNet
from connote_lexicons.writers.tsv import Tsv
from connote_lexicons.writers.vader import Vader
from connote_lexicons.writers.xlsx import Xlsx

WRITERS = (Tsv, Csv, Xlsx, Jsonl, Parquet, Vader, Afinn, SentiWordNet, Quanteda)
