@rem The console launcher cannot be framewalk.exe, since that is the window's name too.
@"%~dp0..\..\framewalk-console.exe" %*
