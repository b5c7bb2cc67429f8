// Apart from support.ts, so that only the files with a GPU test pay for loading the driver.
const hasAdapter = Boolean(await navigator.gpu?.requestAdapter());

/** A test that needs an adapter. Without one it shows as ignored, unless REQUIRE_GPU is set: then it fails. */
export function gpuTest(name: string, fn: () => Promise<void>) {
  Deno.test({ name, fn, ignore: !hasAdapter && !Deno.env.get("REQUIRE_GPU") });
}
