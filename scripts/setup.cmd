@echo off
rem As scripts/setup, for Windows. Quote the extras: "test,piper".
setlocal
cd /d "%~dp0.."
set "extras=%~1"
set "stamp=.venv\set-up-for-%extras%"
set "target=.[%extras%]"
if not defined extras set "stamp=.venv\set-up-for-play"
if not defined extras set "target=."
set "venv_python=.venv\Scripts\python.exe"

if not exist "%stamp%" goto find_python
"%venv_python%" -c "import filecmp, sys; sys.exit(not filecmp.cmp(*sys.argv[1:], False))" pyproject.toml "%stamp%"
if not errorlevel 1 exit /b 0

:find_python
echo Setting up kortspill in .venv. This takes a minute, once. 1>&2
if exist .venv\Scripts\pip.exe goto install
set "make_venv=import sys, venv; sys.exit(1) if sys.hexversion < 0x030B0000 else venv.create('.venv', with_pip=True)"
if defined PYTHON "%PYTHON%" -c "%make_venv%" 2>nul
if not exist .venv\Scripts\pip.exe py -3 -c "%make_venv%" 2>nul
if not exist .venv\Scripts\pip.exe python -c "%make_venv%" 2>nul
if exist .venv\Scripts\pip.exe goto install
echo kortspill needs Python 3.11 or later. Install it from python.org, or name it in PYTHON. 1>&2
exit /b 1

:install
"%venv_python%" -m pip install --quiet --prefer-binary --editable "%target%" <nul 1>&2
if errorlevel 1 exit /b 1
copy /y pyproject.toml "%stamp%" >nul
