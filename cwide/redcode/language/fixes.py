"""Make a suggested fix, and find out beforehand which fixes would fix nothing."""

from collections.abc import Callable
from dataclasses import replace

from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.diagnostics import Diagnostic, Fix, Severity, Span

_MOST_WORK = 10_000
"""Trying fixes may assemble this many tokens. Any further fixes are taken on trust."""
_LEAST_COST = 200


def put(line: str, span: Span, new: str) -> str:
    return line[: span.column - 1] + new + line[span.column - 1 + span.length :]


def fixed(text: str, fix: Fix) -> str:
    lines = text.split("\n")
    lines[fix.span.line - 1] = put(lines[fix.span.line - 1], fix.span, fix.text)
    return "\n".join(lines)


def with_working_fixes(
    text: str, assembly: Assembly, assemble: Callable[[str], Assembly]
) -> Assembly:
    """Try each fix, and withdraw it if its problem stays.

    `assemble` must choose the rules as the editor would. A new `;redcode` line, for example,
    mends nothing in a battle whose rules are set by another warrior.
    """
    cost = max(assembly.symbols.work, len(text) // 20, _LEAST_COST)
    errors_first = sorted(assembly.diagnostics, key=lambda one: one.severity is Severity.WARNING)
    offered = dict.fromkeys(problem.fix for problem in errors_first)
    fixes = [fix for fix in offered if fix and not fix.is_certain]
    after = {fix: assemble(fixed(text, fix)) for fix in fixes[: _MOST_WORK // cost]}

    def checked(problem: Diagnostic) -> Diagnostic:
        if problem.fix in after and _count(problem, after[problem.fix]) >= _count(
            problem, assembly
        ):
            return replace(problem, fix=problem.second_fix)
        return problem

    return replace(assembly, diagnostics=tuple(map(checked, assembly.diagnostics)))


def _count(problem: Diagnostic, assembly: Assembly) -> int:
    return sum(other.message == problem.message for other in assembly.diagnostics)
