// Writes the part of GitHub's OpenAPI description that the fake GitHub of the tests validates requests with.
// The whole of it, in the npm package @octokit/openapi, is 400 MB: too much for a development dependency.
// Usage: node scripts/slice-github-openapi.js PACKAGE/generated/api.github.com.deref.json
import fs from "node:fs";

const OPERATIONS = [
  "pulls/list",
  "pulls/get",
  "pulls/list-files",
  "pulls/list-reviews",
  "pulls/create-review",
  "pulls/list-review-comments",
  "pulls/update-review",
  "pulls/update-review-comment",
  "users/get-authenticated",
];

const { openapi, info, paths } = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const slice = { openapi, info: { title: info.title, version: info.version, license: info.license }, paths: {} };
for (const [path, methods] of Object.entries(paths)) {
  for (const [method, { operationId, parameters, requestBody }] of Object.entries(methods)) {
    if (!OPERATIONS.includes(operationId)) continue;
    slice.paths[path] ??= {};
    slice.paths[path][method] = { operationId, parameters, requestBody };
  }
}
const withoutProse = (key, value) => (["description", "example", "examples"].includes(key) ? undefined : value);
fs.writeFileSync("test/schemas/github-openapi.json", `${JSON.stringify(slice, withoutProse, 1)}\n`);
