import { object } from 'yup';
import { DEFAULT_FIELD_MINIMUMS as minimums } from '../site';
import * as accounts from './accounts';
import { billingSchema } from './billing';
import { check } from './check';
import * as field from './fields';
import { artistSchema, eventSchema } from './hosting';
import { donationSchema, redeemSchema } from './payments';
import { telephone, toInternational } from './telephone';
import { dateToTimestamp, readPrice } from './typed';

const problem = (rule, value) => check(object({ value: rule }), { value }).errors?.value;
const blank = (schema) => Object.fromEntries(Object.keys(schema.fields).map((name) => [name, '']));
const errors = (schema, values) => check(schema, { ...blank(schema), ...values }).errors;

describe('messages', () => {
  test('profile', () => {
    const schema = accounts.profileSchema(minimums);
    expect(errors(schema, { userName: '   ' })).toEqual({
      email: 'Email does not match requirements ',
      gender: 'Sex field is required.',
      userName: 'Username is required.',
      firstName: 'First name is required.',
      lastName: 'Last name is required.',
      birthDate: 'Date of birth field is required.',
    });
    expect(errors(schema, { userName: 'Adele ', firstName: 'Li', lastName: 'Wu' })).toMatchObject({
      userName: 'User name must be at least 6 characters.',
      firstName: 'First name must be at least 3 characters.',
      lastName: 'Last name must be at least 3 characters.',
    });
  });

  test('password change', () => {
    expect(errors(accounts.passwordChangeSchema(minimums), { confirmPassword: 'x' })).toEqual({
      oldPassword: 'Old password is required.',
      newPassword: 'New password is required.',
      confirmPassword: 'Passwords do not match.',
    });
  });

  test('sign-up', () => {
    const schema = accounts.signUpSchema(minimums);
    expect(errors(schema, { terms: false })).toMatchObject({
      email: 'Email is a required field.',
      country: 'The country field is required.',
      confirmPassword: 'Confirm password is a required field',
      terms: 'Terms of Services must be checked',
    });
    expect(errors(schema, { password: 'secret', confirmPassword: 'secret ' })).toMatchObject({
      confirmPassword: 'Password must match',
    });
  });

  test('login', () => {
    expect(errors(accounts.loginSchema(minimums), { password: '12345', remember: true })).toEqual({
      emailOrName: 'Incorrect email format.',
      password: 'Password min length is 6 symbols.',
    });
  });

  test('social info', () => {
    const schema = accounts.socialInfoSchema(minimums);
    expect(errors(schema, { email: 'a@b', userName: 'abcde' })).toMatchObject({
      email: 'Incorrect email format.',
      userName: 'The user name must be at least 6 characters.',
    });
  });

  test('event', () => {
    expect(errors(eventSchema(), { title: 'ab', priceIn: 'coins' })).toMatchObject({
      title: 'Title must be at least 3 characters.',
      description: 'Description is required.',
      timezone: 'Timezone is required.',
      coins: 'Event price is required.',
    });
  });

  test('a title’s minimum is the operator’s, and counts a dense character as two', () => {
    const title = (typed, given?) => errors(eventSchema(given), { title: typed }).title;
    expect([title('夜曲'), title('봄날')]).toEqual([undefined, undefined]);
    expect(title('夜')).toBe('Title must be at least 3 characters.');
    expect(title('IV', { ...minimums, eventTitle: 2 })).toBeUndefined();
  });

  test('follow the operator’s minimums, without locking anyone out', () => {
    const custom = { userName: 2, password: 10, firstName: 1, lastName: 1 };
    expect(problem(field.userName(custom), 'Li')).toBeUndefined();
    expect(problem(field.userName(custom), 'L')).toBe('User name must be at least 2 characters.');
    expect(problem(field.password(custom), 'secret')).toBe('Password min length is 10 symbols.');
    const login = check(accounts.loginSchema(custom), { emailOrName: 'Li', password: 'secret' });
    expect(login.errors).toBeUndefined();
  });
});

describe('text', () => {
  test('is counted as people count', () => {
    const name = field.userName(minimums);
    expect(problem(name, '👩‍👩‍👧‍👦'.repeat(5))).toMatch(/at least 6/);
    expect(problem(name, '👩‍👩‍👧‍👦'.repeat(32))).toBeUndefined();
    expect(problem(name, 'e\u0301'.repeat(5))).toMatch(/at least 6/);
    expect(problem(name, 'x'.repeat(33))).toMatch(/at most 32/);
    expect(problem(name, `abcdef${'\u0301'.repeat(600)}`)).toMatch(/at most 32/);
  });

  test.each(['abc\0def', 'abc\ndef', 'abcdef\ud800'])('%j cannot be stored', (value) => {
    expect(problem(field.userName(minimums), value)).toMatch(/cannot be shown/);
  });

  test('a user name cannot pass for an email', () => {
    expect(problem(field.userName(minimums), 'me@example.test')).toMatch(/cannot contain @/);
  });

  test('an email is trimmed, a password is not', () => {
    expect(field.email().validateSync(" O'Neil+tv@bücher.test ")).toBe("O'Neil+tv@bücher.test");
    expect(field.password(minimums).validateSync(' pass ')).toBe(' pass ');
  });

  test.each(['a', 'a@b', 'a b@c.de', 'a..b@c.de', 'a@c..de', 'a@b.de,c@d.de', '<a@b.de>'])(
    '%s is no email',
    (value) => expect(problem(field.email(), value)).toBe('Incorrect email format.'),
  );

  test.each([[{}], [['a']], [null]])('%j is refused, not thrown on', (value) => {
    for (const rule of [field.email(), field.otp(), field.birthDate(), field.birthTimestamp()]) {
      expect(problem(rule, value)).toEqual(expect.any(String));
    }
  });
});

describe('codes', () => {
  test.each(['123456', '123 456', ' 123-456\n', '１２３４５６'])('%j is 123456', (typed) => {
    expect(field.otp().validateSync(typed)).toBe('123456');
  });

  test.each([
    ['', 'The OTP code is a required field.'],
    ['12345', 'Valid OTP must be a number with 6 digits'],
    ['1234567', 'Valid OTP must be a number with 6 digits'],
    ['12345a', 'Valid OTP must be a number with 6 digits'],
  ])('%j: %s', (typed, message) => expect(problem(field.otp(), typed)).toBe(message));

  test('a redeem code is read in any case and spacing', () => {
    expect(redeemSchema().validateSync({ code: ' glow 20–ab ' })).toEqual({ code: 'GLOW20AB' });
  });
});

describe('birth dates', () => {
  test.each([
    ['2000-2-29', undefined],
    ['1900-02-29', 'Date of birth must be a real date.'],
    ['1990-04-31', 'Date of birth must be a real date.'],
    ['1899-12-31', 'Date of birth must be a real date.'],
    ['2999-01-01', 'Date of birth must be in the past.'],
    ['90-04-12', 'Date of birth needs a month, a day and a four-digit year.'],
    ['1990--12', 'Date of birth needs a month, a day and a four-digit year.'],
  ])('%s: %s', (date, message) => expect(problem(field.birthDate(), date)).toBe(message));

  test('must be thirteen years ago', () => {
    const yearsAgo = (years) =>
      problem(field.birthTimestamp(), Date.now() - years * 365.25 * 864e5);
    expect(yearsAgo(0.8)).toBe('You must be at least 13 years old. Check the year.');
    expect([typeof yearsAgo(12.9), yearsAgo(13.1)]).toEqual(['string', undefined]);
  });

  test.each(['1970-01-01', '1955-05-05'])('%s passes as a timestamp', (date) => {
    expect(problem(field.birthTimestamp(), dateToTimestamp(date))).toBeUndefined();
  });
});

describe('prices', () => {
  test.each([
    ['4,99', 499],
    ['$4.99', 499],
    ['19.9', 1990],
    ['.5', 50],
    ['1 200', 120_000],
    ['1,200.50', 120_050],
    ['1.200,50', 120_050],
  ])('%s is %d cents', (typed, cents) => expect(readPrice(typed)).toEqual({ cents }));

  test.each(['1,200', '4.999'])('%s is named as ambiguous', (typed) => {
    expect(readPrice(typed).problem).toMatch(/thousands or a decimal/);
  });

  test.each(['-5', '1e3', '.', 'five', '4,9,9', '0.001'])('%s is no price', (typed) => {
    expect(readPrice(typed).problem).toBe('Enter an amount such as 4.99.');
  });

  test('a donation has bounds', () => {
    const amount = (typed) => errors(donationSchema(), { amount: typed }).amount;
    expect(amount('0,99')).toBe('Amount must be at least $1.00.');
    expect(amount('1')).toBeUndefined();
    expect(amount('10000.01')).toBe('Amount must be at most $10,000.00.');
  });

  test('only a pay-per-view event needs a price, in its chosen unit', () => {
    const event = (values) => errors(eventSchema(), { coins: '0', priceIn: 'coins', ...values });
    expect(event({ payPerView: false }).coins).toBeUndefined();
    expect(event({ payPerView: true }).coins).toBe('Event price must be at least 1.');
    expect(event({ payPerView: true, priceIn: 'price' }).price).toBe('Event price is required.');
    expect(event({ payPerView: true, priceIn: 'price', price: '4,99' }).price).toBeUndefined();
  });
});

describe('addresses', () => {
  const billing = {
    billing_country: 'US',
    billing_state: 'NY',
    billing_city: 'Troy ',
    billing_zip: '12180',
    billing_address: '1 River St',
    billing_telephone: '+1 (555) 123-45-67',
  };

  test('shipping is copied from billing, or else required', () => {
    const same = check(billingSchema(), { ...billing, isSameAsBilling: true });
    expect(same.values).toMatchObject({ shipping_city: 'Troy', shipping_zip: '12180' });
    expect(check(billingSchema(), { ...billing, isSameAsBilling: false }).errors).toEqual({
      shipping_country: 'The country field is required.',
      shipping_city: 'The city field is required.',
      shipping_address: 'The address field is required.',
      shipping_telephone: 'Fill Mobile number field.',
    });
  });

  const problemsIn = (country, state, city, zip) =>
    check(billingSchema(), {
      ...billing,
      billing_country: country,
      billing_state: state,
      billing_city: city,
      billing_zip: zip,
      isSameAsBilling: true,
    }).errors;

  test.each([
    ['US', 'NY', 'New York', '10001-1234'],
    ['KR', '서울', '서울', '03051'],
    ['NO', '', 'Ås', '1430'],
    ['SG', '', '', '546080'],
    ['HK', 'Kowloon', '', ''],
    ['GB', 'Kent', 'Dover', 'ct161ja'],
    ['PL', '', 'Łódź', '90001'],
    ['JP', '東京都', '', '〒１５４－００２３'],
  ])('%s takes %j, %j, %j', (...address) => expect(problemsIn(...address)).toBeUndefined());

  test.each([
    ['12', 'The zip must be at least 3 characters.'],
    ['1234', 'This is not a postcode of the chosen country, such as 95014.'],
    ['', 'The zip field is required.'],
  ])('the US refuses the zip %j', (zip, message) => {
    expect(problemsIn('US', 'NY', 'Troy', zip)).toEqual({ billing_zip: message });
  });

  test('a pasted number or email loses its direction marks', () => {
    expect(telephone().validateSync('\u202a+1\u00a0212\u2011555\u20110123\u202c')).toBe(
      '+1 212-555-0123',
    );
    expect(toInternational('\u202d020 7946 0958\u202c', 'GB')).toBe('+44 20 7946 0958');
    expect(field.email().validateSync('\u202aa@b.test\u202c')).toBe('a@b.test');
  });

  test.each([
    ['+1 (555) 123-45-67', undefined],
    ['+44 20 7946 0958', undefined],
    ['+4532123456', undefined],
    ['+1 555', 'The telephone must be at least 12 characters.'],
    ['x'.repeat(18), 'Enter a valid number with its country code, such as +1 212 555 0123.'],
  ])('telephone %s: %s', (typed, message) => expect(problem(telephone(), typed)).toBe(message));

  test('a number dialled as at home gains its country code', () => {
    expect(toInternational('020 7946 0958', 'GB')).toBe('+44 20 7946 0958');
    expect(toInternational('020 79', 'GB')).toBe('020 79');
  });
});

test('an artist’s link must be a web address', () => {
  expect(errors(artistSchema(), { website: 'javascript:void(0)' }).website).toMatch(/web address/);
  expect(errors(artistSchema(), { website: '' }).website).toBeUndefined();
});
