const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('libs-import-only-libs', { path: '^libs/' }, { path: '^(apps|projections)/' }),
    forbid('projections-import-no-app', { path: '^projections/' }, { path: '^apps/' }),
    forbid(
      'domain-is-pure',
      { path: '^libs/domain/' },
      {
        pathNot: [
          '^libs/(domain|currencies|languages)/',
          '^libs/time-zones/',
          'node_modules/(zod|sorted-btree|lru-cache|rrule-temporal|validator)/',
        ],
      },
    ),
    forbid(
      'event-store-knows-no-bookings',
      { path: '^libs/event-store/' },
      { path: '^libs/', pathNot: ['^libs/(event-store|database)/', '^libs/domain/decision-context\\.ts$'] },
    ),
    forbid(
      'verifier-shares-no-rules',
      { path: '^libs/audit/(verify/|seal|fault)' },
      {
        path: '^(libs|projections|apps)/',
        pathNot: ['^libs/audit/(verify/|seal|fault)', '^libs/event-store/event-store\\.ts$'],
      },
    ),
    forbid(
      'client-stands-alone',
      { path: '^libs/client/' },
      { path: '^(libs|projections|apps)/', pathNot: '^libs/client/' },
    ),
    forbid(
      'currencies-stand-alone',
      { path: '^libs/currencies/' },
      { path: '^libs/', pathNot: '^libs/currencies/' },
    ),
    forbid(
      'dashboard-uses-the-api-alone',
      { path: '^apps/admin/' },
      {
        path: '^(apps|libs|projections)/',
        pathNot: '^(apps/admin|libs/client|libs/currencies|libs/languages|libs/time-zones)/',
      },
    ),
    forbid(
      'site-uses-the-api-alone',
      { path: '^apps/site/' },
      {
        path: '^(apps|libs|projections)/',
        pathNot: '^(apps/site|libs/client|libs/currencies|libs/languages)/',
      },
    ),
    forbid(
      'model-shares-no-rules',
      { path: '^simulation/model/' },
      {
        path: '^(apps|libs|projections|simulation)/',
        pathNot: '^simulation/model/',
        dependencyTypesNot: ['type-only'],
      },
    ),
    forbid(
      'features-use-each-others-index',
      { path: '^apps/api/features/([^/]+)/' },
      {
        path: '^apps/api/features/',
        pathNot: ['^apps/api/features/$1/', '^apps/api/features/[^/]+/index\\.ts$'],
      },
    ),
    forbid(
      'platform-knows-no-feature',
      { path: '^apps/api/platform/' },
      { path: '^apps/api/', pathNot: '^apps/api/platform/' },
    ),
    forbid(
      'only-entry-points-import-startup',
      { pathNot: '^apps/api/(startup/|main\\.ts|demo\\.ts)' },
      { path: '^apps/api/startup/' },
    ),
    forbid('nest-stays-at-the-edge', { pathNot: '^apps/' }, { path: '@nestjs' }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    // Types count, and so does a circle through further folders.
    { ...forbid('no-folders-import-each-other', {}, { circular: true }), scope: 'folder' },
    forbid('no-cycles-of-types-in-projections', { path: '^projections/' }, { circular: true }),
    // Vite resolves `?url`, and fails the build if it cannot.
    forbid('resolvable', {}, { couldNotResolve: true, pathNot: '[?]url$' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.spec\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['source', 'import', 'node', 'default', 'types'],
    },
  },
};
