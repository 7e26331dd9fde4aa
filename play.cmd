@echo off
rem Builds what is stale and runs an example: play [GAME] [flags]
setlocal
set "root=%~dp0"
set "built=%root%examples\target\quick"
set "game=bounce"
set "flags=%*"

set "first=%~1"
if not defined first goto chosen
if "%first:~0,1%"=="-" goto chosen
set "game="
for /d %%g in ("%root%examples\src\main\java\dev\terrarium\examples\*") do if /i "%%~nxg"=="%first%" set "game=%%~nxg"
if not defined game (
    echo play: there is no game '%first%'. Choose one of: 1>&2
    dir /b "%root%examples\src\main\java\dev\terrarium\examples" 1>&2
    exit /b 2
)
call set "flags=%%flags:*%1=%%"
:chosen

rem A batch file cannot compare times, so Maven decides what is stale.
pushd "%root%"
call mvn -B -q -Dquick -pl examples -am package 1>&2
set "status=%errorlevel%"
popd
if not "%status%"=="0" exit /b 1

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -cp "%built%\classes;%built%\lib\*" dev.terrarium.examples.%game%.Main %flags%
exit /b %errorlevel%
