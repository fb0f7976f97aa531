// Prints how this Node was invoked: see set_command_from_invocation() in build_steps.h.
'use strict';
const environment = Object.entries(process.env).map(([name, value]) => `${name}=${value}`);
const invocation = ['started as', ...environment, '', process.execPath, ...process.execArgv, ''];
process.stdout.write(invocation.join('\0'));
