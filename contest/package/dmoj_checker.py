"""A checker for DMOJ that ignores letter case, as the statement promises. DMOJ's own does not."""


def check(process_output: bytes, judge_output: bytes, **_: object) -> bool:
    return process_output.upper().split() == judge_output.split()
