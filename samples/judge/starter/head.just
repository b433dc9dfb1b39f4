# Each recipe is the command of `cp-judge` with the same name. Needs just 1.13 or later.

set positional-arguments

# Windows has no `sh`, and cmd.exe would split and expand the arguments. So the judge is the shell
# there: it is given the recipe's line, which is the user's folder, then its name and arguments.
set windows-shell := ["cp-judge", "-C"]

export CP_JUDGE_ROOT := justfile_directory()

here := invocation_directory_native()
judge := if os_family() == "windows" { here } else { 'exec cp-judge -C ' + quote(here) + ' "$0" "$@"' }

_default: _list

[unix]
_list:
    @{{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

[windows]
_list:
    #!cmd.exe /c
    @just --list --unsorted
