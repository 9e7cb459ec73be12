// jscodeshift loads a transform with `require`, and extlint is an ES module.
module.exports = async (...args) => (await import("./dist/extlint.js")).transform(...args);
