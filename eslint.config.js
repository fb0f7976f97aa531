// The scripts in web/ are ES modules for browsers. All other scripts are CommonJS for Node.js.
'use strict';
const js = require('@eslint/js');
const globals = require('globals');

module.exports = [
    { ignores: ['build/'] },
    js.configs.recommended,
    { files: ['web/*.js'], languageOptions: { sourceType: 'module', globals: globals.browser } },
    { ignores: ['web/*.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
];
