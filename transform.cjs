// jscodeshift passes all that a transform requires through Babel, which fails on extlint's dependencies.
module.parent?.require("@babel/register").revert();

module.exports = async (...args) => (await import("./dist/extlint.js")).transform(...args);
