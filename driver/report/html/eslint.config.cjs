const { configs } = require("@eslint/js");

module.exports = [
    configs.recommended,
    {
        languageOptions: { sourceType: "script" },
        rules: {
            // The scripts share one scope. TypeScript sees them together, and finds the names that are not defined.
            "no-undef": "off",
            "no-unused-vars": ["error", { vars: "local" }],
            "no-var": "error",
            "prefer-const": "error",
            eqeqeq: "error",
            "max-len": ["error", 120],
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
                    property,
                    message: "Users' text stays text.",
                })),
            ],
        },
    },
];
