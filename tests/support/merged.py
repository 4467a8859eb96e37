"""A small true ledger with one of everything that a base protects."""

TABLE = "shape,base (us),wide (us),narrow (us)\nsmall,100,105,120\nlarge,200,210,240\n"
KERNEL = '#include "tile.h"\n\n__global__ void Gemv(float* x) {\n  x[0] *= kTile;\n  x[1] = x[2];\n  x[3] = x[4];\n}\n'
REJECTION = "```claim\nid: wide\nkind: verdict\nevidence: t\nbaseline: base\ncandidate: wide\nverdict: reject\n```\n"
FIGURE = (
    "```claim\nid: time\nkind: figure\nevidence: t\ninputs: {a: {arm: base, case: small}}\nformula: a\nunit: us\n```\n"
)
PROSE = "[Gemv](code:kernels/gemv.hip#Gemv) loses [4.8%](claim:wide.loss).\n"
OPEN = "- [ ] **rerun** (needs: verdict, gfx12*): does it lose on RDNA4?\n"
OWED = f"{OPEN}- [ ] **why** (needs: verdict): what is the cause?\n- [x] **first**: paid by [it](claim:wide).\n"


def fill(scratch):
    """Write the ledger, with its evidence staged."""
    scratch.write("kledger.toml", "")
    scratch.write("kernels/gemv.hip", KERNEL)
    scratch.write("kernels/tile.h", "constexpr int kTile = 4;\n")
    scratch.spec(f"{PROSE}\n{REJECTION}\n{FIGURE}", OWED, implementation=["kernels/gemv.hip"])
    record(scratch)
    return scratch


def record(scratch, table=TABLE, **manifest):
    """Write the evidence, with matching hashes."""
    files = {"t.csv": table, "run.log": ("started\nended\n", {"role": "log"})}
    scratch.evidence("t", files, **{"sources": ["kernels/gemv.hip"], "target": "gfx1200"} | manifest)
