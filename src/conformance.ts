export * from "@samebits/conformance";
