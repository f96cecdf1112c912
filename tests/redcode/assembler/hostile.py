"""Sources beyond the limits, each with the cause that it must be given."""

DOUBLING = "e0 equ 1\n" + "".join(f"e{n + 1} equ e{n}+e{n}\n" for n in range(40))
CHAIN = "e0 equ 1\n" + "".join(f"e{n + 1} equ e{n}\n" for n in range(2000))
HOSTILE = {
    "FOR 999999999": ("for 999999999\ndat 0\nrof", "FOR repeats 999,999,999 times"),
    "FOR 1000, three deep": ("for 1000\n" * 3 + "dat 0\n" + "rof\n" * 3, "expands to more than"),
    "empty loops": ("for 200000\n" * 2 + "rof\n" * 2, "expands to more than"),
    "endless calculation": (
        "for 200000\n" * 2 + "for 0*(a=a+1)" + "%7" * 28 + "\nrof" * 3,
        "expands to more than",
    ),
    "FOR, 1,000 deep": ("for 1\n" * 1000 + "dat 0\n" + "rof\n" * 1000, "nest more than 100"),
    "EQUs that double 40 times": (DOUBLING + "dat e40", "expands to more than"),
    "EQUs, 2,000 deep": (CHAIN + "dat e2000", "EQUs nest more than 100"),
    "10,000 open brackets": ("dat " + "(" * 10_000, "brackets nest more than 100"),
    "a number of 10,000 digits": ("dat " + "9" * 10_000, "over 1,000 characters"),
    "a name that grows": ("i for 1\nx" + "&i" * 100_000 + " dat 0\nrof", "over 1,000 characters"),
    "an empty EQU, often": ("e equ\n" + "e " * 100_000, "expands to more than"),
    "a million line ends": ("\r" * 1_000_000, "there are no instructions"),
    "repeated squaring": ("dat a=99\n" + "dat a=a*a\n" * 50, "the number is too large"),
    "1 MiB of signs": ("dat " + "-" * 1_048_000, "words and signs"),
    "1 MiB of prose": ("It is not, as such, a warrior.\n" * 33_000, "words and signs"),
}
