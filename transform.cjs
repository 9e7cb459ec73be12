// jscodeshift loads a transform with `require`, and extlint is an ES module.
module.exports = async (...args) => (await import("./dist/transform.js")).transform(...args);
