"""`python -m kledger`."""

from kledger.cli import main

main()
