import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseAddress, terraformNameOf } from "../../src/upstream/address.js";
import { Folder } from "../sample.js";

const TIME = "github.com/hashicorp/terraform-provider-time";

describe("an upstream as people paste it", () => {
  test.each([
    ["hashicorp/terraform-provider-time", undefined],
    ["hashicorp/time", undefined],
    ["  hashicorp/time\r\n", undefined],
    ["hashicorp/time@v1.2.3", "v1.2.3"],
    ["hashicorp/time@1.2.3", "v1.2.3"],
    ["hashicorp/time@latest", undefined],
    [`${TIME}@main`, "main"],
    [`https://${TIME}`, undefined],
    [`https://${TIME}.git`, undefined],
    [`https://${TIME}.git@v1.2.3`, "v1.2.3"],
    [`https://${TIME}/`, undefined],
    [`HTTPS://WWW.GitHub.com/hashicorp/terraform-provider-time?tab=readme#usage`, undefined],
    [`https://${TIME}/tree/v1.2.3`, "v1.2.3"],
    [`https://${TIME}/tree/v1.2.3/`, "v1.2.3"],
    [`https://${TIME}/blob/main/main.go`, "main"],
    [`https://${TIME}/releases/tag/v1.2.3`, "v1.2.3"],
    [`https://${TIME}/releases`, undefined],
    [`git::https://${TIME}.git?ref=v1.2.3`, "v1.2.3"],
    [`https://${TIME}.git#v1.2.3`, "v1.2.3"],
    [`https://${TIME}/tree/release/v1.2`, "release/v1.2"],
    ["hashicorp/time@feature/x", "feature/x"],
    [`git+https://${TIME}.git`, undefined],
    [`https://pkg.go.dev/${TIME}@v1.2.3`, "v1.2.3"],
    ["git@github.com:hashicorp/terraform-provider-time.git", undefined],
    ["git@github.com:hashicorp/terraform-provider-time.git@v1.2.3", "v1.2.3"],
    ["ssh://git@github.com/hashicorp/terraform-provider-time", undefined],
    ["registry.terraform.io/hashicorp/time", undefined],
    ["registry.opentofu.org/hashicorp/time@1.2.3", "v1.2.3"],
    ["https://registry.terraform.io/providers/hashicorp/time/latest/docs/resources/static", undefined],
    ["https://registry.terraform.io/providers/hashicorp/time/1.2.3", "v1.2.3"],
    ["https://search.opentofu.org/provider/hashicorp/time/v1.2.3", "v1.2.3"],
  ])("%j", (text, version) => {
    expect(parseAddress(text, "/")).toMatchObject({ kind: "remote", path: TIME, version });
  });

  test.each([
    ["github.com/acme/terraform-provider-x/v3", "github.com/acme/terraform-provider-x/v3"],
    ["https://gitlab.com/group/sub/terraform-provider-x/-/tree/main", "gitlab.com/group/sub/terraform-provider-x"],
    ["https://codeberg.org/acme/terraform-provider-x/src/tag/v1.0.0", "codeberg.org/acme/terraform-provider-x"],
    ["go.acme.dev/provider", "go.acme.dev/provider"],
  ])("%s keeps its whole path", (text, path) => {
    expect(parseAddress(text, "/").path).toBe(path);
  });

  test("keeps credentials out of the path, and for git alone", () => {
    expect(parseAddress(`https://me:hunter2@${TIME}.git`, "/")).toMatchObject({
      path: TIME,
      cloneUrl: `https://me:hunter2@${TIME}`,
    });
  });

  test("a folder, with or without ./ and with an @ in its name", () => {
    const folder = new Folder();
    folder.write("a b/x@v1/go.mod", "");
    for (const text of ["./a b/x@v1", "a b/x@v1/", join(folder.root, "a b/x@v1")]) {
      expect(parseAddress(text, folder.root)).toEqual({ kind: "folder", path: join(folder.root, "a b/x@v1") });
    }
  });

  test.each(["", "time", "github.com/hashicorp", "--upload-pack=x/y", "a b/c", "a/b@--evil", "./absent", "a/../b"])(
    "%j is refused",
    (text) =>
      expect(() => parseAddress(text, "/")).toThrow(/does not name a Terraform provider|is not a (folder|version)/),
  );

  test.each(["https://me:hunter2@nohost", "https://me:a/hunter2@example.com/a/b", "hunter2@github.com/acme"])(
    "the refusal of %s does not repeat the login",
    (text) => expect(() => parseAddress(text, "/")).toThrow(/^(?!.*hunter2)/),
  );
});

test.each([
  ["github.com/a/terraform-provider-infinity-next/v2", "infinity-next"],
  ["github.com/a/Terraform-Provider-X/provider", "x"],
  ["registry.terraform.io/a/b", "b"],
])("the Terraform name of %s is %s", (path, name) => {
  expect(terraformNameOf(path)).toBe(name);
});
