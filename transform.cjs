// jscodeshift passes all that a transform requires through Babel, which fails on extlint's bundle.
module.parent?.require("@babel/register").revert();

module.exports = (...args) => require("./dist/extlint.js").transform(...args);
