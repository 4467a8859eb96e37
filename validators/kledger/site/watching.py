"""The files whose change a preview must notice."""

import os
from contextlib import suppress
from pathlib import Path

from kledger.errors import InputError
from kledger.git import Git
from kledger.report import Report
from kledger.sources import Sources


def watched(root: Path, report: Report | None) -> list[Path]:
    """Files and folders that exist, none inside another. Without a report, the configuration that may be at fault."""
    names = {"kledger.toml", "pyproject.toml"}
    if report:
        root, config, sources = report.ledger.root, report.ledger.config, Sources.of(report.ledger)
        names |= {config.specs, config.evidence, *config.sources, *config.include_dirs}
        for row in report.rows:
            names |= {anchor.path for anchor in row.anchors.values()}
            measured = (source.path for evidence in row.evidence.values() for source in evidence.manifest.sources)
            for address in {*row.spec.front.implementation, *measured}:
                with suppress(InputError):
                    names.update(sources.closure([address.partition("#")[0]]))
        if index := Git(root).run("rev-parse", "--git-path", "index"):
            names.add(os.fsdecode(index.strip()))  # `git add` mends uncommitted evidence
    paths = {(root / name).resolve() for name in names}
    return sorted(path for path in paths if path.exists() and paths.isdisjoint(path.parents))
