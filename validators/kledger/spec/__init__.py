"""Specs: one Markdown file for each row, with front matter, claim blocks, links and an Owed section."""

from kledger.spec.folder import find_spec, load_spec, spec_paths
from kledger.spec.model import Block, FrontMatter, Link, OwedItem, Spec
from kledger.spec.parser import parse_spec

__all__ = ["Block", "FrontMatter", "Link", "OwedItem", "Spec", "find_spec", "load_spec", "parse_spec", "spec_paths"]
