@echo off
rem Set up what is missing, and run the tests. Arguments go to pytest: -n0 runs them one by one.
setlocal
cd /d "%~dp0.."
call scripts\setup.cmd "test,home-assistant"
if errorlevel 1 exit /b 1
set PYTHONUTF8=1
.venv\Scripts\python.exe -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal %*
