@echo off
rem Set up what is missing, and run kortspill with these arguments.
call "%~dp0setup.cmd"
if errorlevel 1 exit /b 1
"%~dp0..\.venv\Scripts\python.exe" -P -m kortspill %*
