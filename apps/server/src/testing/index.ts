export { startTestSite, type TestSite } from './site';
export { createTestUser, type TestUser } from './users';
export { createTestItem } from './items';
