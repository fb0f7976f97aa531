// Prints how this Node was invoked, and where it is installed: see describe_runtime() in
// build_steps.h.
'use strict';
const path = require('path');

// A submission runs in another folder.
const userFolders = (process.env.NODE_PATH || '').split(path.delimiter).filter(Boolean);
process.env.NODE_PATH = userFolders.map((folder) => path.resolve(folder)).join(path.delimiter);

const environment = Object.entries(process.env).map(([name, value]) => `${name}=${value}`);
const command = [process.execPath, ...process.execArgv];
const paths = [process.execPath, path.join(process.execPath, '../../lib')];
process.stdout.write(['started as', ...environment, '', ...command, '', ...paths, ''].join('\0'));
