"""Links of format 1. They must open for ever: add to them, and change none."""

LINKS = [
    ("#v1/maze/solve/tiles=2x3/start=0,0/goal=1,2/grid=001-200/a2cfeb5f", "S.#\n~.G"),
    (
        "#v1/maze/play/rooms=2x2/start=0,0/goal=1,0/grid=11111-10001-11101-10001-11111/0c2c051f",
        "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+",
    ),
    (
        "#v1/maze/watch/rooms=6x9/start=0,0/goal=5,8/walls=-39jYa5vYPyE3ZPtlWwO.H8AAA/search=asta"
        "r/race=bfs/step=40/bc92725b",
        "+---+---+---+---+---+---+---+---+---+\n"
        "| S     |   |               |       |\n"
        "+   +   +   +   +---+   +---+---+   +\n"
        "|   |       |       |           |   |\n"
        "+   +---+   +---+   +---+   +   +   +\n"
        "|       |       |   |   |   |   |   |\n"
        "+   +   +---+   +   +   +   +---+   +\n"
        "|   |   |       |   |   |           |\n"
        "+   +   +---+---+   +   +---+---+---+\n"
        "|   |   |           |               |\n"
        "+   +   +   +---+---+---+---+   +   +\n"
        "|   |                           | G |\n"
        "+---+---+---+---+---+---+---+---+---+",
    ),
    (
        "#v1/maze/solve/tiles=2x2/start=0,0/goal=1,1/diagonals=cut/grid=01-10/91b59300",
        "S#\n#G\ncut corners: yes",
    ),
    ("#v1/queens/solve/size=8/974fb50e", "8"),
    ("#v1/queens/play/size=4/queens=a4/blocked=c3,d1/d9e181ba", "Q...\n..x.\n....\n...x"),
    (
        "#v1/queens/watch/size=30/squares=Y2RiwA0Z8MgRhqNgFIwCIgAA/search=forward/step=12/62c3e62a",
        "Q" + "x." * 14 + ".\n" + (".x" * 15 + "\n") * 2 + ("." * 30 + "\n") * 27,
    ),
    ("#v1/queens/play/regions=ABCC-ABBC-ADBC-ADDD/05db1f0a", "ABCC\nABBC\nADBC\nADDD"),
    (
        "#v1/queens/solve/regions=AAAC-AQQC-AAAC-AAAC/queens=a2/blocked=b1,d4/6726edb6",
        "3 regions\nAAAC\nAQQC\nAAAC\nAAAC\nqueens a2\nblocked b1 d4",
    ),
    ("#v1/alphametic/watch/text=SEND+MORE=MONEY/step=412/2a57fd0e", "SEND + MORE = MONEY"),
    (
        "#v1/alphametic/solve/text=ABxCq=bD+Eep2;AlB/base=12/zeros=1/pins=A=3/formula=N%2051%20AB"
        ".CDE/419b7a08",
        "AB * C? = (D + E)^2; A < B; base 12; leading zeros; pin A = 3",
    ),
    (
        "#v1/alphametic/play/text=%D0%A3%D0%94%D0%90%D0%A0+%D0%A3%D0%94%D0%90%D0%A0=%D0%94%D0%A0%"
        "D0%90%D0%9A%D0%90/f47f988b",
        "УДАР + УДАР = ДРАКА",
    ),
    (
        "#v1/alphametic/solve/terms=AB+C=DE/digits=1-3,7,9/shared=1/1c796085",
        "AB + C = DE; digits 1-3,7,9; shared digits",
    ),
    (
        "#v1/alphametic/solve/terms=rABm2=CfoibABe;sbCe/e6cbc082",
        "√AB % 2 = C! or prime(AB); square(C)",
    ),
    (
        "#v1/alphametic/solve/text=%F0%9F%8D%8E+%F0%9F%8D%8E=%F0%9F%8D%8C/980d5be5",
        "🍎 + 🍎 = 🍌",
    ),
    ("#v1/permutations/solve/text=a%2Fb%20%C3%BC/method=backtracking/repeats=1/1a0c78ff", "a/b ü"),
    ("#v1/permutations/play/jumble=c-Vy5nLl8gDiYAA/key=14/643c11b2", "CHEESE"),
    ("#v1/permutations/solve/text=Mother/62f61b5f", 'exactly "Mother"'),
    ("#v1/permutations/solve/text=%5B1,2,3%5D/341e1b0e", 'exactly "[1,2,3]"'),
    ("#v1/permutations/play/jumble=y-Aq4Urlyucq4vIFAA/key=69/749766da", 'exactly "Mother"'),
    ("#v1/permutations/play/jumble=e7B2PteDNeuAePmDtb0A/key=3/618e2ae5", "ମଧ୍ୟ"),
    ("#v1/permutations/play/jumble=ezhvxsP5TVwP580C4saH8ycBAA/key=1/3cbf1b4d", "ខ្មែរ"),
    ("#v1/permutations/play/jumble=e9gw52HDxocNO7geNkwA4plAPOVhw04A/key=15/132b2570", "မန္တလေး"),
    ("#v1/permutations/solve/take=2/of=wxyz/at=7/886cd105", "take 2 of wxyz"),
    ("#v1/permutations/watch/take=2/among=10%0A2%0A9/506871ff", "take 2 of 10 2 9"),
    ("#v1/permutations/play/jumble=c-Vy5nLl8gDiYAA/key=14/take=3/488e6d24", "take 3 of CHEESE"),
    ("#v1/maze/solve/tiles=2x2/start=0,0/goal=1,1/grid=00-00/count=1/at=2/472cfb9f", "S.\n.G"),
    ("#v1/permutations/solve/items=10%0A2%0A9/0dffb729", "10 2 9"),
    ("#v1/permutations/play/shuffled=s-QyNOAyAgA/key=5/54881a1e", "10 2 9"),
    ("#v1/alphametic/solve/text=A+A=B/formula=A%20B/taps=834f3afb,0k/5fa71692", "A + A = B"),
    (
        "#v1/alphametic/play/text=KSRdGT=HR%7CRG-,IRR,IOK,S/5168fe0d",
        "KSR / GT = HR | RG-, IRR, IOK, S",
    ),
    (
        "#v1/alphametic/solve/text=qqxq7=qq4%7Cqq,2qb0e/pins=q1=1/c45ad327",
        "?? * ?7 = ??4 | ??, 2?(0); pin ?1 = 1",
    ),
    (
        "#v1/alphametic/solve/text=qqxq7=qq4;q%E2%82%81q%E2%82%82x7=qq;q%E2%82%81q%E2%82%82xq%E2%82%83=2q/e6aa8a55",
        "?? * ?7 = ??4; ?₁?₂ * 7 = ??; ?₁?₂ * ?₃ = 2?",
    ),
]

# These mazes have no other text than their links, so each has its route and that route's cost.
SHAPED_MAZES = [
    (
        "#v1/maze/solve/shape=round/cells=3x12/start=2,0/goal=0,0/walls=S9kwU2XCCVUGAA/mud=a2CAAAA/78ca4f40",
        "CLOCKWISE×5 IN CLOCKWISE IN",
        12,
    ),
    (
        "#v1/maze/solve/shape=hex/cells=2x3/start=0,0/goal=1,2/walls=KzdVBQA/mud=Y2DgAAA/5399d63e",
        "DOWN-RIGHT RIGHT UP-RIGHT DOWN-RIGHT",
        8,
    ),
    (
        "#v1/maze/solve/shape=triangle/cells=2x3/start=0,0/goal=1,2/walls=y1nEAAA/mud=Y2BkAAA/0fe2accd",
        "DOWN RIGHT×2",
        7,
    ),
    (
        "#v1/maze/solve/shape=square/cells=2x2/start=0,0/goal=0,1/walls=Sy0AAA/mud=E2AAAA/4fc83b45",
        "RIGHT",
        5,
    ),
]
