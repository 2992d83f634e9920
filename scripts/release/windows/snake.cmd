@echo off
setlocal
set DENO_NO_UPDATE_CHECK=1
"%~dp0runtime\deno.exe" run {flags} "%~dp0runtime\main.js" %*
