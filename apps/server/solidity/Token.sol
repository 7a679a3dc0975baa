// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// A BEP-20 token with a fixed supply. Nobody can mint, freeze or upgrade it.
contract Token is ERC20 {
    uint8 private immutable places;
    address private immutable firstHolder;

    constructor(string memory name_, string memory symbol_, uint8 decimals_, uint256 supply, address holder)
        ERC20(name_, symbol_)
    {
        places = decimals_;
        firstHolder = holder;
        _mint(holder, supply);
    }

    function decimals() public view override returns (uint8) {
        return places;
    }

    /// BEP-20 asks for an owner. It has no powers here.
    function getOwner() external view returns (address) {
        return firstHolder;
    }
}
