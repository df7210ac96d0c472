"""`python -m connote`."""

from connote.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
