// Tells how this Node was started: see take_start() in tools.h.
'use strict';
const environment = Object.entries(process.env).map(([name, value]) => `${name}=${value}`);
const words = ['started as', ...environment, '', process.execPath, ...process.execArgv, ''];
process.stdout.write(words.join('\0'));
