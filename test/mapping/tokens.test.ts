import { describe, expect, test } from "vitest";
import { map, namesIn, sdk } from "./builders.js";

const resourceNames = (...names: string[]): string[] =>
  map({ resources: names.map((name) => sdk(name)) }).resources.map(({ name }) => name);

describe("plain names", () => {
  test("are the bridge's own", () => {
    const mapping = map({ resources: [sdk("random_id")], dataSources: [sdk("random_ip_v4")] }, { name: "random" });
    expect(mapping.resources[0]).toMatchObject({ token: "random:index/id:Id", aliases: [], fields: {} });
    expect(mapping.resources[0]?.reason).toBeUndefined();
    expect(mapping.dataSources[0]?.token).toBe("random:index/getIpV4:getIpV4");
  });

  test.each([
    ["infinity-next", ["inext_a", "inext_b"], "inext", ["A", "B"]],
    ["a-b", ["a_b_c", "a_b_d"], "a_b", ["C", "D"]],
    ["x", ["other_a", "x_a", "x_b"], "x", ["OtherA", "A", "B"]],
    ["http", ["http"], "http", ["Http"]],
    ["x", [], "x", []],
  ])("find the prefix of %s in %j", (terraformName, names, prefix, expected) => {
    const mapping = map({ terraformName, resources: names.map((name) => sdk(name)) });
    expect(mapping.prefix).toBe(prefix);
    expect(Object.values(namesIn(mapping))).toEqual(expected);
  });
});

describe("a resource's name", () => {
  test.each([
    ["x_1f_record", "OneFRecord"],
    ["x_provider", "XProvider"],
    ["x_object", "XObject"],
    ["x_error", "XError"],
    ["x_config", "XConfig"],
    ["x_init", "XInit"],
    ["x_aux", "XAux"],
    ["x_x_functions", "XFunctionsResource"],
  ])("%s becomes %s, with a reason", (name, expected) => {
    expect(map({ resources: [sdk(name)] }).resources[0]).toMatchObject({ name: expected, reason: expect.any(String) });
  });

  test("is left alone where the generators cope", () => {
    expect(resourceNames("x_a", "x_a_map", "x_a_output", "x_a_test", "x_import", "x_index", "x_string")).toEqual([
      "A",
      "AMap",
      "AOutput",
      "ATest",
      "Import",
      "Index",
      "String",
    ]);
  });

  test("differs from others on a disk that ignores case", () => {
    expect(resourceNames("x_backendset", "x_backend_set")).toEqual(["BackendSet", "BackendsetResource"]);
  });

  test("avoids another's helpers, and displaces no plain name in doing so", () => {
    expect(resourceNames("x_a", "x_a_args", "x_a_state", "x_a_state_resource")).toEqual([
      "A",
      "AArgsResource",
      "AStateResource2",
      "AStateResource",
    ]);
  });
});

test("a data source's name avoids another's helpers", () => {
  const mapping = map({ dataSources: ["x_1f", "x_job", "x_job_output", "x_job_result"].map((name) => sdk(name)) });
  expect(Object.values(namesIn(mapping))).toEqual([
    "get1f",
    "getJob",
    "getJobOutputDataSource",
    "getJobResultDataSource",
  ]);
});

describe("modules", () => {
  const resources = [
    "x_compute",
    "x_compute_provider",
    "x_compute_v2",
    "x_computer",
    "x_ip_pool",
    "x_ip_pool_rule",
  ].map((name) => sdk(name));

  test("match whole words, longest first, and drop the words that the module says", () => {
    const modules = { compute: ["compute"], ipam: ["ip", "computer"], firewall: ["ip_pool_rule"] };
    expect(Object.values(namesIn(map({ resources }, { modules })))).toEqual([
      "compute.Compute",
      "compute.Provider",
      "compute.ComputeV2",
      "ipam.Computer",
      "ipam.IpPool",
      "firewall.IpPoolRule",
    ]);
  });

  test("rename a class of the root that C# would confuse with them", () => {
    expect(namesIn(map({ resources }, { modules: { computer: ["ip"] } }))).toMatchObject({
      x_computer: "ComputerResource",
      x_ip_pool: "computer.Pool",
    });
  });

  test.each([
    ["provider", "providers"],
    ["interface", "interfaces"],
    ["types", "typesModule"],
  ])("cannot be called %s", (module, expected) => {
    const mapping = map({ resources: [sdk(`x_${module}_a`)] }, { modules: { [module]: [module] } });
    expect(mapping.resources[0]).toMatchObject({
      module: expected,
      name: "A",
      reason: expect.stringContaining(module),
    });
  });
});
