	.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
	.amdhsa_code_object_version 6
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
	.protected	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi ; -- Begin function _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.globl	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.p2align	8
	.type	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,@function
_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi: ; @_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
; %bb.0:
	s_load_b128 s[8:11], s[0:1], 0x18
	s_wait_kmcnt 0x0
	s_abs_i32 s2, s11
	s_cmp_lt_i32 s8, 1
	s_cvt_f32_u32 s3, s2
	s_delay_alu instid0(SALU_CYCLE_3) | instskip(NEXT) | instid1(TRANS32_DEP_1)
	v_rcp_iflag_f32_e32 v1, s3
	v_readfirstlane_b32 s3, v1
	s_cbranch_scc1 .LBB0_49
; %bb.1:
	s_mul_f32 s3, s3, 0x4f7ffffe
	s_load_b32 s6, s[0:1], 0x34
	s_sub_co_i32 s4, 0, s2
	s_sub_co_i32 s18, s9, ttmp9
	s_cvt_u32_f32 s3, s3
	s_mov_b32 s13, 0
	s_abs_i32 s12, s18
	s_mov_b32 s5, s13
	s_wait_alu depctr_sa_sdst(0)
	s_mul_i32 s4, s4, s3
	v_and_b32_e32 v32, 31, v0
	s_mul_hi_u32 s4, s3, s4
	v_lshrrev_b32_e32 v33, 5, v0
	s_add_co_i32 s4, s3, s4
	s_ashr_i32 s3, s11, 31
	s_mul_u64 s[16:17], s[12:13], s[4:5]
	s_ashr_i32 s4, s18, 31
	s_add_co_i32 s19, s17, 1
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s16, s4, s3
	s_mul_i32 s4, s17, s2
	v_bfe_u32 v35, v0, 2, 3
	s_sub_co_i32 s12, s12, s4
	s_wait_kmcnt 0x0
	s_bfe_u32 s33, s6, 0xb0005
	s_sub_co_i32 s20, s12, s2
	s_cmp_ge_u32 s12, s2
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[14:15], s[0:1], 0x10
	s_cselect_b32 s0, s19, s17
	s_cselect_b32 s1, s20, s12
	s_add_co_i32 s12, s0, 1
	s_cmp_ge_u32 s1, s2
	v_and_b32_e32 v4, 3, v0
	s_cselect_b32 s0, s12, s0
	v_lshlrev_b32_e32 v1, 4, v0
	s_xor_b32 s0, s0, s16
	v_mul_lo_u32 v0, s11, v32
	s_sub_co_i32 s0, s0, s16
	v_lshlrev_b32_e32 v2, 2, v32
	s_mul_i32 s1, s0, s11
	v_mul_u32_u24_e32 v3, 0x680, v33
	s_sub_co_i32 s1, s18, s1
	v_and_b32_e32 v40, 16, v1
	s_cmp_lg_u32 s1, 0
	v_ashrrev_i32_e32 v1, 31, v0
	s_add_co_ci_u32 s34, s0, 0
	s_mov_b32 s22, ttmp9
	s_mov_b32 s16, s10
	s_ashr_i32 s17, s10, 31
	s_ashr_i32 s23, ttmp9, 31
	v_or_b32_e32 v3, v3, v2
	s_mov_b32 s2, s11
	s_cmp_gt_i32 s34, 0
	s_mul_u64 s[20:21], s[16:17], s[22:23]
	s_wait_alu depctr_sa_sdst(0)
	s_mul_u64 s[18:19], s[16:17], s[2:3]
	s_cselect_b32 s17, -1, 0
	v_lshlrev_b32_e32 v39, 6, v4
	v_lshlrev_b32_e32 v5, 2, v4
	v_cmp_lt_u32_e64 s1, 1, v4
	v_lshlrev_b32_e32 v41, 5, v4
	s_lshl_b32 s35, s33, 3
	v_lshlrev_b32_e32 v4, 3, v4
	s_mul_u64 s[2:3], s[20:21], 0x90
	s_cmp_lg_u32 s33, 0
	v_lshlrev_b64_e32 v[0:1], 2, v[0:1]
	v_add_nc_u32_e32 v3, 0, v3
	s_wait_kmcnt 0x0
	s_wait_alu depctr_sa_sdst(0)
	s_add_nc_u64 s[20:21], s[6:7], s[2:3]
	s_cselect_b32 s36, -1, 0
	s_lshl_b64 s[6:7], s[22:23], 2
	v_add_co_u32 v46, s3, s14, v4
	s_add_nc_u64 s[4:5], s[4:5], s[6:7]
	v_mad_u32_u24 v28, 0x680, v33, 0
	v_add_co_u32 v42, vcc_lo, s4, v0
	v_add_nc_u32_e32 v44, 0x480, v3
	v_add_nc_u32_e32 v45, 0x500, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v47, null, s15, 0, s3
	v_add_co_u32 v0, s3, s14, v39
	v_mbcnt_lo_u32_b32 v3, -1, 0
	v_lshlrev_b32_e32 v34, 3, v33
	v_add_nc_u32_e32 v36, v28, v2
	v_dual_mov_b32 v38, 0 :: v_dual_lshlrev_b32 v37, 4, v32
	v_add_co_ci_u32_e64 v43, null, s5, v1, vcc_lo
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, s15, 0, s3
	v_lshl_or_b32 v2, v33, 7, v2
	v_add_co_u32 v49, vcc_lo, 0x130, v0
	v_lshlrev_b32_e32 v0, 2, v3
	v_cmp_gt_i32_e64 s0, s10, v34
	v_cmp_gt_i32_e64 s2, s34, v32
	v_sub_nc_u32_e32 v48, s10, v34
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v50, null, 0, v1, vcc_lo
	v_add3_u32 v51, v2, 0, 0x480
	v_lshlrev_b32_e32 v52, 1, v5
	v_add_nc_u32_e32 v53, v28, v37
	v_xor_b32_e32 v54, 64, v0
	v_xor_b32_e32 v55, 32, v0
	v_xor_b32_e32 v56, 16, v0
	v_xor_b32_e32 v57, 8, v0
	v_xor_b32_e32 v58, 4, v0
	s_movk_i32 s10, 0xfed0
	s_ashr_i32 s37, s9, 31
	s_lshl_b32 s38, s33, 7
	s_mov_b32 s11, -1
	s_mov_b64 s[22:23], s[14:15]
	s_mov_b32 s39, s8
	s_mov_b32 s24, s13
	s_branch .LBB0_3
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
	s_wait_loadcnt 0x0
	s_wait_storecnt 0x0
	s_barrier_signal -1
	v_add_co_u32 v46, vcc_lo, 0x4c0, v46
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v47, null, 0, v47, vcc_lo
	v_add_co_u32 v49, vcc_lo, 0x4c0, v49
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v50, null, 0, v50, vcc_lo
	s_add_co_i32 s24, s24, 4
	s_add_co_i32 s39, s39, -4
	s_add_nc_u64 s[22:23], s[22:23], 0x4c0
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_ge_i32 s24, s8
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	s_cbranch_scc1 .LBB0_49
.LBB0_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_5 Depth 2
                                        ;     Child Loop BB0_9 Depth 2
                                        ;       Child Loop BB0_18 Depth 3
                                        ;         Child Loop BB0_37 Depth 4
                                        ;     Child Loop BB0_46 Depth 2
                                        ;       Child Loop BB0_48 Depth 3
	s_sub_co_i32 s40, s8, s24
	s_min_i32 s3, s39, 4
	s_cmp_lt_i32 s40, 1
	s_cbranch_scc1 .LBB0_6
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	v_mov_b32_e32 v0, v44
	s_wait_alu depctr_sa_sdst(0)
	s_max_i32 s4, s3, 1
.LBB0_5:                                ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	ds_store_b32 v0, v38
	v_add_nc_u32_e32 v0, 0x80, v0
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_i32 s4, s4, -1
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s4, 0
	s_cbranch_scc0 .LBB0_5
.LBB0_6:                                ;   in Loop: Header=BB0_3 Depth=1
	s_and_saveexec_b32 s41, s0
	s_cbranch_execz .LBB0_43
; %bb.7:                                ;   in Loop: Header=BB0_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_max_i32 s12, s3, 2
	s_mov_b32 s25, s13
	v_dual_mov_b32 v59, v48 :: v_dual_mov_b32 v60, v34
	s_mul_u64 s[4:5], s[12:13], 0x130
	s_wait_alu depctr_sa_sdst(0)
	s_mul_u64 s[6:7], s[24:25], 0x130
	s_cmp_gt_i32 s40, 1
	s_add_nc_u64 s[26:27], s[4:5], s[10:11]
	s_wait_alu depctr_sa_sdst(0)
	s_add_nc_u64 s[28:29], s[14:15], s[6:7]
	s_mov_b32 s12, 0
	s_cselect_b32 s25, -1, 0
	s_branch .LBB0_9
.LBB0_8:                                ;   in Loop: Header=BB0_9 Depth=2
	v_add_nc_u32_e32 v60, s35, v60
	v_subrev_nc_u32_e32 v59, s35, v59
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_cmp_le_i32_e32 vcc_lo, s16, v60
	s_or_b32 s12, vcc_lo, s12
	s_and_not1_b32 exec_lo, exec_lo, s12
	s_cbranch_execz .LBB0_43
.LBB0_9:                                ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB0_18 Depth 3
                                        ;         Child Loop BB0_37 Depth 4
	v_sub_nc_u32_e32 v0, s16, v60
	v_mad_co_u64_u32 v[25:26], null, 0x90, v60, s[20:21]
	s_and_b32 vcc_lo, exec_lo, s17
	v_min_i32_e32 v16, 8, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v0, 0x90, v16
	v_sub_nc_u32_e32 v17, v0, v37
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_lt_i32_e64 s3, 0x200, v17
	v_cmp_lt_i32_e64 s4, 0x400, v17
	v_cmp_lt_i32_e64 s5, 0, v17
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccz .LBB0_15
; %bb.10:                               ;   in Loop: Header=BB0_9 Depth=2
	v_add_co_u32 v0, vcc_lo, v25, v37
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v1, null, 0, v26, vcc_lo
	s_and_saveexec_b32 s6, s5
	s_cbranch_execz .LBB0_41
; %bb.11:                               ;   in Loop: Header=BB0_9 Depth=2
	global_load_b128 v[2:5], v[0:1], off
	s_wait_loadcnt 0x0
	ds_store_b128 v53, v[2:5]
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s6
	s_and_saveexec_b32 s5, s3
	s_cbranch_execnz .LBB0_42
.LBB0_12:                               ;   in Loop: Header=BB0_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
	s_and_saveexec_b32 s5, s4
	s_cbranch_execz .LBB0_14
.LBB0_13:                               ;   in Loop: Header=BB0_9 Depth=2
	global_load_b128 v[0:3], v[0:1], off offset:1024
	s_wait_loadcnt 0x0
	ds_store_b128 v53, v[0:3] offset:1024
.LBB0_14:                               ;   in Loop: Header=BB0_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
.LBB0_15:                               ;   in Loop: Header=BB0_9 Depth=2
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 vcc_lo, exec_lo, s17
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccz .LBB0_8
; %bb.16:                               ;   in Loop: Header=BB0_9 Depth=2
	v_add_nc_u32_e32 v0, -1, v16
	v_cmp_lt_i32_e64 s5, 0, v17
	v_cmp_lt_i32_e64 s6, v35, v16
	s_mov_b32 s27, 0
	v_min_i32_e32 v22, v35, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v0, v22, v60
	v_mad_co_u64_u32 v[29:30], null, 0x90, v22, v[28:29]
	v_mul_lo_u32 v0, v0, s8
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v70, v29, v41
	v_mad_co_i64_i32 v[18:19], null, 0x130, v0, s[28:29]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v0, vcc_lo, v18, v52
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v1, null, 0, v19, vcc_lo
	v_add_co_u32 v12, vcc_lo, v18, v39
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v13, null, 0, v19, vcc_lo
	s_clause 0x5
	global_load_b64 v[20:21], v[0:1], off offset:256
	global_load_b128 v[0:3], v[12:13], off offset:48
	global_load_b128 v[4:7], v[12:13], off offset:16
	global_load_b128 v[8:11], v[12:13], off offset:32
	global_load_b128 v[12:15], v[12:13], off
	global_load_b32 v61, v[18:19], off offset:288
	v_min_i32_e32 v18, 8, v59
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v18, -1, v18
	v_min_i32_e32 v18, v35, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u32_e32 v18, v18, v60
	v_mul_lo_u32 v18, s8, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_co_i64_i32 v[18:19], null, 0x130, v18, 0
	v_add_co_u32 v62, vcc_lo, v46, v18
	s_wait_alu depctr_va_vcc(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v63, null, v47, v19, vcc_lo
	v_add_co_u32 v64, vcc_lo, s22, v18
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v65, null, s23, v19, vcc_lo
	v_add_co_u32 v66, vcc_lo, v49, v18
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v67, null, v50, v19, vcc_lo
	s_wait_loadcnt 0x5
	v_bfe_i32 v16, v20, 0, 16
	v_ashrrev_i32_e32 v17, 16, v20
	v_bfe_i32 v20, v21, 0, 16
	v_ashrrev_i32_e32 v21, 16, v21
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v68, v16, v17
	v_add_nc_u32_e32 v69, v20, v21
	s_branch .LBB0_18
.LBB0_17:                               ;   in Loop: Header=BB0_18 Depth=3
	s_cmp_lg_u32 s27, s34
	s_cbranch_scc0 .LBB0_8
.LBB0_18:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_9 Depth=2
                                        ; =>    This Loop Header: Depth=3
                                        ;         Child Loop BB0_37 Depth 4
	; wave barrier
	ds_load_b128 v[16:19], v29
	s_mov_b32 s7, s27
                                        ; implicit-def: $vgpr71
	s_and_saveexec_b32 s27, s1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_xor_b32 s27, exec_lo, s27
	s_cbranch_execz .LBB0_20
; %bb.19:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_dscnt 0x0
	v_lshrrev_b32_e32 v20, 2, v17
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v20, 0x30303030, v20
	v_and_or_b32 v71, 0xf0f0f0f, v19, v20
	s_and_not1_saveexec_b32 s27, s27
	s_cbranch_execz .LBB0_22
	s_branch .LBB0_21
.LBB0_20:                               ;   in Loop: Header=BB0_18 Depth=3
	s_and_not1_saveexec_b32 s27, s27
	s_cbranch_execz .LBB0_22
.LBB0_21:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_dscnt 0x0
	v_and_b32_e32 v71, 0x3f3f3f3f, v17
.LBB0_22:                               ;   in Loop: Header=BB0_18 Depth=3
	s_or_b32 exec_lo, exec_lo, s27
                                        ; implicit-def: $vgpr76
	s_and_saveexec_b32 s27, s1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_xor_b32 s27, exec_lo, s27
	s_cbranch_execz .LBB0_24
; %bb.23:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_dscnt 0x0
	v_lshrrev_b32_e32 v17, 2, v18
	v_lshrrev_b32_e32 v19, 4, v19
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v17, 0x30303030, v17
	v_and_or_b32 v76, 0xf0f0f0f, v19, v17
	s_and_not1_saveexec_b32 s27, s27
	s_cbranch_execnz .LBB0_25
	s_branch .LBB0_26
.LBB0_24:                               ;   in Loop: Header=BB0_18 Depth=3
	s_and_not1_saveexec_b32 s27, s27
	s_cbranch_execz .LBB0_26
.LBB0_25:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_dscnt 0x0
	v_and_b32_e32 v76, 0x3f3f3f3f, v18
.LBB0_26:                               ;   in Loop: Header=BB0_18 Depth=3
	s_or_b32 exec_lo, exec_lo, s27
	ds_load_b128 v[21:24], v70 offset:16
	s_wait_dscnt 0x1
	ds_load_b128 v[17:20], v70 offset:32
	v_mad_co_u64_u32 v[25:26], null, 0x90, s18, v[25:26]
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_i32 s27, s7, 1
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	s_cmp_ge_i32 s27, s34
	; wave barrier
	v_mad_co_u64_u32 v[26:27], null, 0x90, s19, v[26:27]
	s_cbranch_scc1 .LBB0_32
; %bb.27:                               ;   in Loop: Header=BB0_18 Depth=3
	v_add_co_u32 v30, vcc_lo, v25, v37
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v31, null, 0, v26, vcc_lo
	s_and_saveexec_b32 s30, s5
	s_cbranch_execz .LBB0_39
; %bb.28:                               ;   in Loop: Header=BB0_18 Depth=3
	global_load_b128 v[72:75], v[30:31], off
	s_wait_loadcnt 0x0
	ds_store_b128 v53, v[72:75]
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s30
	s_and_saveexec_b32 s30, s3
	s_cbranch_execnz .LBB0_40
.LBB0_29:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s30
	s_and_saveexec_b32 s30, s4
	s_cbranch_execz .LBB0_31
.LBB0_30:                               ;   in Loop: Header=BB0_18 Depth=3
	global_load_b128 v[72:75], v[30:31], off offset:1024
	s_wait_loadcnt 0x0
	ds_store_b128 v53, v[72:75] offset:1024
.LBB0_31:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s30
.LBB0_32:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_dscnt 0x1
	v_and_b32_e32 v27, 0xf0f0f0f, v21
	v_lshrrev_b32_e32 v30, 4, v21
	v_and_b32_e32 v21, 0xf0f0f0f, v22
	v_lshrrev_b32_e32 v72, 4, v22
	v_lshrrev_b32_e32 v74, 4, v23
	s_wait_loadcnt 0x1
	v_dot4_i32_iu8 v31, v27, v12, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v22, 0xf0f0f0f, v30
	v_and_b32_e32 v30, 0xf0f0f0f, v23
	v_and_b32_e32 v23, 0xf0f0f0f, v72
	v_lshrrev_b32_e32 v75, 4, v24
	v_dot4_i32_iu8 v73, v21, v13, v31 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v72, v22, v8, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v31, 0xf0f0f0f, v24
	v_and_b32_e32 v24, 0xf0f0f0f, v74
	s_wait_dscnt 0x0
	v_lshrrev_b32_e32 v80, 4, v17
	v_dot4_i32_iu8 v73, v30, v14, v73 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v74, v23, v9, v72 neg_lo:[1,1,0]
	v_and_b32_e32 v72, 0xf0f0f0f, v17
	v_and_b32_e32 v17, 0xf0f0f0f, v75
	v_lshrrev_b32_e32 v82, 4, v19
	v_dot4_i32_iu8 v77, v31, v15, v73 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v74, v24, v10, v74 neg_lo:[1,1,0]
	v_and_b32_e32 v73, 0xf0f0f0f, v18
	v_lshrrev_b32_e32 v79, v40, v71
	v_bfe_u32 v71, v71, v40, 8
	v_dot4_i32_iu8 v75, v72, v4, v77 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v77, 4, v18
	v_and_b32_e32 v18, 0xf0f0f0f, v80
	v_dot4_i32_iu8 v80, v17, v11, v74 neg_lo:[1,1,0]
	v_and_b32_e32 v74, 0xf0f0f0f, v19
	v_dot4_i32_iu8 v81, v73, v5, v75 neg_lo:[1,1,0]
	v_and_b32_e32 v19, 0xf0f0f0f, v77
	v_and_b32_e32 v75, 0xf0f0f0f, v20
	v_dot4_i32_iu8 v77, v18, v0, v80 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v78, v40, v76
	v_dot4_i32_iu8 v80, v74, v6, v81 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v81, 4, v20
	v_and_b32_e32 v20, 0xf0f0f0f, v82
	v_dot4_i32_iu8 v82, v19, v1, v77 neg_lo:[1,1,0]
	v_bfe_u32 v76, v76, v40, 8
	v_dot4_i32_iu8 v80, v75, v7, v80 neg_lo:[1,1,0]
	v_and_b32_e32 v77, 0xf0f0f0f, v81
	v_bfe_u32 v78, v78, 8, 8
	v_dot4_i32_iu8 v81, v20, v2, v82 neg_lo:[1,1,0]
	v_mul_i32_i24_e32 v82, v76, v68
	v_mul_lo_u32 v80, v80, v71
	v_bfe_u32 v79, v79, 8, 8
	v_lshrrev_b32_e32 v83, 16, v16
	v_dot4_i32_iu8 v81, v77, v3, v81 neg_lo:[1,1,0]
	v_mad_i32_i24 v84, v78, v69, v82
	v_cmp_eq_u32_e64 s7, s7, v32
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_mad_co_u64_u32 v[81:82], null, v81, v79, v[80:81]
	v_cvt_f32_f16_e32 v80, v83
	v_cvt_f32_i32_e32 v82, v84
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_mul_f32_e32 v82, v80, v82
	v_cvt_f32_i32_e32 v81, v81
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_fma_mix_f32 v81, v16, v81, -v82 op_sel_hi:[1,0,0]
	s_wait_loadcnt 0x0
	v_mul_f32_e32 v81, v61, v81
	s_delay_alu instid0(VALU_DEP_1)
	v_cndmask_b32_e64 v81, 0, v81, s6
	ds_bpermute_b32 v82, v54, v81
	s_wait_dscnt 0x0
	v_add_f32_e32 v81, v81, v82
	ds_bpermute_b32 v82, v55, v81
	s_wait_dscnt 0x0
	v_add_f32_e32 v81, v81, v82
	ds_bpermute_b32 v82, v56, v81
	s_wait_dscnt 0x0
	v_add_f32_e32 v81, v81, v82
	ds_bpermute_b32 v82, v57, v81
	s_wait_dscnt 0x0
	v_add_f32_e32 v81, v81, v82
	ds_bpermute_b32 v82, v58, v81
	s_and_saveexec_b32 s30, s7
	s_cbranch_execz .LBB0_34
; %bb.33:                               ;   in Loop: Header=BB0_18 Depth=3
	ds_load_b32 v83, v36 offset:1152
	s_wait_dscnt 0x1
	v_add_f32_e32 v81, v81, v82
	s_wait_dscnt 0x0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v81, v81, v83
	ds_store_b32 v36, v81 offset:1152
.LBB0_34:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s30
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_not1_b32 vcc_lo, exec_lo, s25
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccnz .LBB0_17
; %bb.35:                               ;   in Loop: Header=BB0_18 Depth=3
	v_cvt_f32_f16_e32 v16, v16
	v_mov_b32_e32 v81, v45
	s_mov_b64 s[30:31], 0
	s_branch .LBB0_37
.LBB0_36:                               ;   in Loop: Header=BB0_37 Depth=4
	s_or_b32 exec_lo, exec_lo, s42
	v_add_nc_u32_e32 v81, 0x80, v81
	s_add_nc_u64 s[30:31], s[30:31], 0x130
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s26, s30
	s_cbranch_scc1 .LBB0_17
.LBB0_37:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_9 Depth=2
                                        ;       Parent Loop BB0_18 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	s_wait_alu depctr_sa_sdst(0)
	v_add_co_u32 v94, vcc_lo, v66, s30
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v95, null, s31, v67, vcc_lo
	v_add_co_u32 v98, vcc_lo, v62, s30
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v99, null, s31, v63, vcc_lo
	s_wait_dscnt 0x0
	s_clause 0x3
	global_load_b128 v[82:85], v[94:95], off
	global_load_b128 v[86:89], v[94:95], off offset:32
	global_load_b128 v[90:93], v[94:95], off offset:16
	global_load_b128 v[94:97], v[94:95], off offset:48
	global_load_b64 v[98:99], v[98:99], off offset:560
	v_add_co_u32 v100, vcc_lo, v64, s30
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v101, null, s31, v65, vcc_lo
	global_load_b32 v100, v[100:101], off offset:592
	s_wait_loadcnt 0x5
	v_dot4_i32_iu8 v82, v27, v82, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1)
	v_dot4_i32_iu8 v82, v21, v83, v82 neg_lo:[1,1,0]
	s_wait_loadcnt 0x4
	v_dot4_i32_iu8 v83, v22, v86, 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x1
	v_bfe_i32 v86, v99, 0, 16
	v_dot4_i32_iu8 v82, v30, v84, v82 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v83, v23, v87, v83 neg_lo:[1,1,0]
	v_bfe_i32 v84, v98, 0, 16
	v_ashrrev_i32_e32 v87, 16, v99
	v_dot4_i32_iu8 v82, v31, v85, v82 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v83, v24, v88, v83 neg_lo:[1,1,0]
	v_ashrrev_i32_e32 v85, 16, v98
	v_dot4_i32_iu8 v82, v72, v90, v82 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v83, v17, v89, v83 neg_lo:[1,1,0]
	v_add_nc_u32_e32 v84, v84, v85
	v_add_nc_u32_e32 v85, v86, v87
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v82, v73, v91, v82 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v83, v18, v94, v83 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mul_i32_i24_e32 v84, v84, v76
	v_dot4_i32_iu8 v82, v74, v92, v82 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v83, v19, v95, v83 neg_lo:[1,1,0]
	v_mad_i32_i24 v84, v85, v78, v84
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v82, v75, v93, v82 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v83, v20, v96, v83 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_mul_lo_u32 v82, v82, v71
	v_dot4_i32_iu8 v83, v77, v97, v83 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mad_co_u64_u32 v[82:83], null, v83, v79, v[82:83]
	v_cvt_f32_i32_e32 v83, v84
	v_mul_f32_e32 v83, v80, v83
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_f32_i32_e32 v82, v82
	v_fma_f32 v82, v16, v82, -v83
	s_wait_loadcnt 0x0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v82, v100, v82
	v_cndmask_b32_e64 v82, 0, v82, s6
	ds_bpermute_b32 v83, v54, v82
	s_wait_dscnt 0x0
	v_add_f32_e32 v82, v82, v83
	ds_bpermute_b32 v83, v55, v82
	s_wait_dscnt 0x0
	v_add_f32_e32 v82, v82, v83
	ds_bpermute_b32 v83, v56, v82
	s_wait_dscnt 0x0
	v_add_f32_e32 v82, v82, v83
	ds_bpermute_b32 v83, v57, v82
	s_wait_dscnt 0x0
	v_add_f32_e32 v82, v82, v83
	ds_bpermute_b32 v83, v58, v82
	s_and_saveexec_b32 s42, s7
	s_cbranch_execz .LBB0_36
; %bb.38:                               ;   in Loop: Header=BB0_37 Depth=4
	ds_load_b32 v84, v81
	s_wait_dscnt 0x1
	v_add_f32_e32 v82, v82, v83
	s_wait_dscnt 0x0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v82, v82, v84
	ds_store_b32 v81, v82
	s_branch .LBB0_36
.LBB0_39:                               ;   in Loop: Header=BB0_18 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s30
	s_and_saveexec_b32 s30, s3
	s_cbranch_execz .LBB0_29
.LBB0_40:                               ;   in Loop: Header=BB0_18 Depth=3
	global_load_b128 v[72:75], v[30:31], off offset:512
	s_wait_loadcnt 0x0
	ds_store_b128 v53, v[72:75] offset:512
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s30
	s_and_saveexec_b32 s30, s4
	s_cbranch_execnz .LBB0_30
	s_branch .LBB0_31
.LBB0_41:                               ;   in Loop: Header=BB0_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s6
	s_and_saveexec_b32 s5, s3
	s_cbranch_execz .LBB0_12
.LBB0_42:                               ;   in Loop: Header=BB0_9 Depth=2
	global_load_b128 v[2:5], v[0:1], off offset:512
	s_wait_loadcnt 0x0
	ds_store_b128 v53, v[2:5] offset:512
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
	s_and_saveexec_b32 s5, s4
	s_cbranch_execnz .LBB0_13
	s_branch .LBB0_14
.LBB0_43:                               ;   in Loop: Header=BB0_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s41
	s_wait_dscnt 0x0
	s_barrier_signal -1
	s_min_i32 s4, s40, 4
	s_wait_alu depctr_sa_sdst(0)
	v_cmp_gt_i32_e32 vcc_lo, s4, v33
	s_and_b32 s3, vcc_lo, s2
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s5, s3
	s_cbranch_execz .LBB0_2
; %bb.44:                               ;   in Loop: Header=BB0_3 Depth=1
	v_dual_mov_b32 v0, v51 :: v_dual_mov_b32 v1, v33
	s_mov_b32 s6, 0
	s_branch .LBB0_46
.LBB0_45:                               ;   in Loop: Header=BB0_46 Depth=2
	v_add_nc_u32_e32 v5, s24, v1
	v_add_nc_u32_e32 v1, s33, v1
	v_add_nc_u32_e32 v0, s38, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mad_co_u64_u32 v[3:4], null, v5, s9, 0
	v_cmp_le_i32_e32 vcc_lo, s4, v1
	s_or_b32 s6, vcc_lo, s6
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_co_u64_u32 v[4:5], null, v5, s37, v[4:5]
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v3, s3, v42, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v4, null, v43, v4, s3
	global_store_b32 v[3:4], v2, off
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s6
	s_cbranch_execz .LBB0_2
.LBB0_46:                               ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB0_48 Depth 3
	v_mov_b32_e32 v2, 0
	s_and_not1_b32 vcc_lo, exec_lo, s36
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccnz .LBB0_45
; %bb.47:                               ;   in Loop: Header=BB0_46 Depth=2
	v_mov_b32_e32 v3, v0
	s_mov_b32 s3, s33
.LBB0_48:                               ;   Parent Loop BB0_3 Depth=1
                                        ;     Parent Loop BB0_46 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	ds_load_b32 v4, v3
	v_add_nc_u32_e32 v3, 0x680, v3
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_i32 s3, s3, -1
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s3, 0
	s_wait_dscnt 0x0
	v_add_f32_e32 v2, v2, v4
	s_cbranch_scc0 .LBB0_48
	s_branch .LBB0_45
.LBB0_49:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 102
		.amdhsa_next_free_sgpr 43
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 27
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
.Lfunc_end0:
	.size	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi, .Lfunc_end0-_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
                                        ; -- End function
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_vgpr, 102
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_agpr, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.numbered_sgpr, 43
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_named_barrier, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.private_seg_size, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_vcc, 1
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_flat_scratch, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_dyn_sized_stack, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_recursion, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 3376
; TotalNumSgprs: 45
; NumVgprs: 102
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 12
; NumSGPRsForWavesPerEU: 45
; NumVGPRsForWavesPerEU: 102
; Occupancy: 12
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
	.protected	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi ; -- Begin function _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.globl	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
	.p2align	8
	.type	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,@function
_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi: ; @_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
; %bb.0:
	s_load_b128 s[8:11], s[0:1], 0x18
	s_wait_kmcnt 0x0
	s_abs_i32 s15, s11
	s_cmp_lt_i32 s8, 1
	s_cvt_f32_u32 s2, s15
	s_delay_alu instid0(SALU_CYCLE_3) | instskip(NEXT) | instid1(TRANS32_DEP_1)
	v_rcp_iflag_f32_e32 v1, s2
	v_readfirstlane_b32 s3, v1
	s_cbranch_scc1 .LBB1_63
; %bb.1:
	s_mul_f32 s3, s3, 0x4f7ffffe
	s_load_b32 s4, s[0:1], 0x34
	s_sub_co_i32 s5, 0, s15
	s_sub_co_i32 s20, s9, ttmp9
	s_cvt_u32_f32 s3, s3
	s_mov_b32 s13, 0
	s_abs_i32 s12, s20
	s_mov_b32 s27, s13
	s_wait_alu depctr_sa_sdst(0)
	s_mul_i32 s5, s5, s3
	s_ashr_i32 s25, s11, 31
	s_mul_hi_u32 s5, s3, s5
	v_and_b32_e32 v54, 1, v0
	s_add_co_i32 s26, s3, s5
	s_ashr_i32 s3, s20, 31
	s_mul_u64 s[18:19], s[12:13], s[26:27]
	s_wait_alu depctr_sa_sdst(0)
	s_xor_b32 s3, s3, s25
	s_mul_i32 s5, s19, s15
	s_add_co_i32 s18, s19, 1
	s_sub_co_i32 s12, s12, s5
	v_dual_mov_b32 v57, 0 :: v_dual_and_b32 v48, 31, v0
	s_wait_kmcnt 0x0
	s_bfe_u32 s14, s4, 0xb0005
	s_sub_co_i32 s21, s12, s15
	s_cmp_ge_u32 s12, s15
	s_clause 0x1
	s_load_b128 s[4:7], s[0:1], 0x0
	s_load_b64 s[16:17], s[0:1], 0x10
	s_cselect_b32 s0, s18, s19
	s_cselect_b32 s1, s21, s12
	s_add_co_i32 s12, s0, 1
	s_cmp_ge_u32 s1, s15
	v_lshrrev_b32_e32 v49, 5, v0
	s_cselect_b32 s0, s12, s0
	v_bfe_u32 v53, v0, 2, 3
	s_xor_b32 s0, s0, s3
	v_bfe_u32 v0, v0, 1, 1
	s_sub_co_i32 s1, s0, s3
	v_lshlrev_b32_e32 v55, 4, v54
	s_mul_i32 s0, s1, s11
	s_mov_b32 s2, ttmp9
	s_sub_co_i32 s0, s20, s0
	v_lshlrev_b32_e32 v59, 6, v0
	s_cmp_lg_u32 s0, 0
	v_lshl_or_b32 v58, v0, 7, v55
	s_cselect_b32 s12, -1, 0
	s_add_co_ci_u32 s33, s1, 0
	s_ashr_i32 s19, s10, 31
	s_ashr_i32 s3, ttmp9, 31
	s_add_co_i32 s30, s9, -1
	s_cmp_lg_u32 s12, 0
	v_lshlrev_b32_e32 v60, 5, v0
	v_lshlrev_b32_e32 v61, 3, v0
	v_mul_lo_u32 v0, s11, v48
	s_add_co_ci_u32 s31, s1, -1
	s_cmp_gt_i32 s33, 0
	s_wait_alu depctr_sa_sdst(0)
	s_mul_u64 s[28:29], s[2:3], 0xd2
	s_cselect_b32 s40, -1, 0
	s_lshl_b32 s41, s14, 3
	s_cmp_lg_u32 s14, 0
	s_mov_b32 s24, s11
	s_cselect_b32 s42, -1, 0
	s_abs_i32 s12, s30
	v_ashrrev_i32_e32 v1, 31, v0
	s_mul_u64 s[26:27], s[12:13], s[26:27]
	s_ashr_i32 s43, s9, 31
	s_mul_i32 s1, s27, s15
	s_lshl_b64 s[26:27], s[2:3], 2
	v_lshlrev_b64_e32 v[0:1], 2, v[0:1]
	s_sub_co_i32 s2, s12, s1
	s_ashr_i32 s3, s30, 31
	s_wait_alu depctr_sa_sdst(0)
	s_sub_co_i32 s11, s2, s15
	v_lshlrev_b32_e32 v3, 2, v48
	s_cmp_ge_u32 s2, s15
	s_wait_kmcnt 0x0
	s_add_nc_u64 s[4:5], s[4:5], s[26:27]
	s_wait_alu depctr_sa_sdst(0)
	s_cselect_b32 s11, s11, s2
	v_add_co_u32 v62, vcc_lo, s4, v0
	s_wait_alu depctr_sa_sdst(0)
	s_sub_co_i32 s12, s11, s15
	v_add_co_ci_u32_e64 v63, null, s5, v1, vcc_lo
	s_mul_u64 s[4:5], s[24:25], 0xd2
	v_mul_u32_u24_e32 v2, 0x8a0, v49
	s_cmp_ge_u32 s11, s15
	v_lshl_or_b32 v0, v49, 7, v3
	v_mbcnt_lo_u32_b32 v1, -1, 0
	s_mov_b32 s18, s10
	s_wait_alu depctr_sa_sdst(0)
	s_add_nc_u64 s[4:5], s[28:29], s[4:5]
	s_cselect_b32 s11, s12, s11
	s_mul_u64 s[22:23], s[28:29], s[18:19]
	s_wait_alu depctr_sa_sdst(0)
	s_mul_u64 s[4:5], s[4:5], s[18:19]
	s_xor_b32 s11, s11, s3
	v_mad_u32_u24 v50, 0x8a0, v49, 0
	v_lshlrev_b32_e32 v51, 3, v49
	s_add_nc_u64 s[22:23], s[6:7], s[22:23]
	v_lshlrev_b32_e32 v56, 4, v48
	v_add3_u32 v2, v2, v3, 0
	s_wait_alu depctr_sa_sdst(0)
	s_add_nc_u64 s[4:5], s[6:7], s[4:5]
	v_add3_u32 v67, v0, 0, 0x6a0
	v_lshlrev_b32_e32 v0, 2, v1
	s_sub_co_i32 s3, s11, s3
	v_mad_co_u64_u32 v[19:20], null, 0x690, v49, s[22:23]
	s_wait_alu depctr_sa_sdst(0)
	v_mad_co_u64_u32 v[21:22], null, 0x690, v49, s[4:5]
	s_cmp_eq_u32 s3, ttmp9
	v_add_co_u32 v23, s3, s16, v58
	v_add_nc_u32_e32 v52, v50, v3
	v_cmp_gt_i32_e64 s0, s10, v51
	v_cmp_eq_u32_e64 s1, 0, v48
	v_cmp_gt_i32_e64 s2, s33, v48
	v_add_nc_u32_e32 v64, 0x6a0, v2
	v_sub_nc_u32_e32 v65, s10, v51
	v_add_nc_u32_e32 v66, 0x720, v2
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v24, null, s17, 0, s3
	v_add_nc_u32_e32 v68, v50, v56
	v_xor_b32_e32 v69, 64, v0
	v_xor_b32_e32 v70, 32, v0
	v_xor_b32_e32 v71, 16, v0
	v_xor_b32_e32 v72, 8, v0
	v_xor_b32_e32 v73, 4, v0
	s_mul_u64 s[20:21], s[18:19], s[24:25]
	s_mov_b32 s15, s13
	s_movk_i32 s26, 0xfed0
	s_cselect_b32 s44, s31, -1
	s_mul_u64 s[10:11], s[14:15], 0x690
	s_mul_u64 s[24:25], s[20:21], 0xd2
	s_lshl_b32 s7, s14, 7
	s_mov_b32 s27, -1
	s_mov_b64 s[28:29], s[16:17]
	s_mov_b32 s15, s8
	s_mov_b32 s30, s13
	s_branch .LBB1_3
.LBB1_2:                                ;   in Loop: Header=BB1_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s5
	s_wait_loadcnt 0x0
	s_wait_storecnt 0x0
	s_barrier_signal -1
	v_add_co_u32 v23, vcc_lo, 0x4c0, v23
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v24, null, 0, v24, vcc_lo
	s_add_co_i32 s30, s30, 4
	s_add_co_i32 s15, s15, -4
	s_add_nc_u64 s[28:29], s[28:29], 0x4c0
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_ge_i32 s30, s8
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	s_cbranch_scc1 .LBB1_63
.LBB1_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB1_5 Depth 2
                                        ;     Child Loop BB1_9 Depth 2
                                        ;       Child Loop BB1_23 Depth 3
                                        ;       Child Loop BB1_27 Depth 3
                                        ;       Child Loop BB1_32 Depth 3
                                        ;         Child Loop BB1_44 Depth 4
                                        ;         Child Loop BB1_48 Depth 4
                                        ;         Child Loop BB1_55 Depth 4
                                        ;     Child Loop BB1_60 Depth 2
                                        ;       Child Loop BB1_62 Depth 3
	s_sub_co_i32 s19, s8, s30
	s_min_i32 s3, s15, 4
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_lt_i32 s19, 1
	s_cbranch_scc1 .LBB1_6
; %bb.4:                                ;   in Loop: Header=BB1_3 Depth=1
	v_mov_b32_e32 v0, v64
	s_max_i32 s4, s3, 1
.LBB1_5:                                ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	ds_store_b32 v0, v57
	v_add_nc_u32_e32 v0, 0x80, v0
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_i32 s4, s4, -1
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s4, 0
	s_cbranch_scc0 .LBB1_5
.LBB1_6:                                ;   in Loop: Header=BB1_3 Depth=1
	s_and_saveexec_b32 s45, s0
	s_cbranch_execz .LBB1_57
; %bb.7:                                ;   in Loop: Header=BB1_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_max_i32 s12, s3, 2
	s_mov_b32 s31, s13
	v_dual_mov_b32 v26, v22 :: v_dual_mov_b32 v25, v21
	v_dual_mov_b32 v28, v20 :: v_dual_mov_b32 v27, v19
	v_dual_mov_b32 v74, v65 :: v_dual_mov_b32 v75, v51
	s_mul_u64 s[4:5], s[12:13], 0x130
	s_wait_alu depctr_sa_sdst(0)
	s_mul_u64 s[36:37], s[30:31], 0x130
	s_cmp_gt_i32 s19, 1
	s_add_nc_u64 s[34:35], s[4:5], s[26:27]
	s_wait_alu depctr_sa_sdst(0)
	s_add_nc_u64 s[36:37], s[16:17], s[36:37]
	s_mov_b32 s12, 0
	s_cselect_b32 s31, -1, 0
	s_branch .LBB1_9
.LBB1_8:                                ;   in Loop: Header=BB1_9 Depth=2
	v_add_nc_u32_e32 v75, s41, v75
	v_add_co_u32 v27, vcc_lo, v27, s10
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v28, null, s11, v28, vcc_lo
	s_delay_alu instid0(VALU_DEP_3)
	v_cmp_le_i32_e32 vcc_lo, s18, v75
	v_add_co_u32 v25, s3, v25, s10
	v_subrev_nc_u32_e32 v74, s41, v74
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v26, null, s11, v26, s3
	s_or_b32 s12, vcc_lo, s12
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_not1_b32 exec_lo, exec_lo, s12
	s_cbranch_execz .LBB1_57
.LBB1_9:                                ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB1_23 Depth 3
                                        ;       Child Loop BB1_27 Depth 3
                                        ;       Child Loop BB1_32 Depth 3
                                        ;         Child Loop BB1_44 Depth 4
                                        ;         Child Loop BB1_48 Depth 4
                                        ;         Child Loop BB1_55 Depth 4
	v_sub_nc_u32_e32 v0, s18, v75
	v_mov_b32_e32 v76, -1
	s_mov_b32 s3, exec_lo
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_min_i32_e32 v34, 8, v0
	v_add_nc_u32_e32 v0, v34, v75
	s_delay_alu instid0(VALU_DEP_1)
	v_cmpx_eq_u32_e64 s18, v0
; %bb.10:                               ;   in Loop: Header=BB1_9 Depth=2
	v_mov_b32_e32 v76, s44
; %bb.11:                               ;   in Loop: Header=BB1_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	v_mad_co_u64_u32 v[16:17], null, 0xd2, v75, s[22:23]
	s_and_b32 vcc_lo, exec_lo, s40
	v_and_b32_e32 v18, 15, v16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mad_co_u64_u32 v[29:30], null, 0xd2, v34, v[18:19]
	v_min_i32_e32 v30, 8, v74
	v_mul_lo_u32 v35, 0xd2, v30
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v77, -16, v29
	v_cmp_ne_u32_e64 s6, v77, v29
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccz .LBB1_29
; %bb.12:                               ;   in Loop: Header=BB1_9 Depth=2
	v_cmp_eq_u32_e32 vcc_lo, 0, v76
	v_sub_co_u32 v1, s3, 0, v18
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v3, null, 0, 0, s3
	s_wait_alu depctr_va_vcc(0)
	v_cndmask_b32_e32 v0, v29, v77, vcc_lo
	v_add_co_u32 v2, vcc_lo, v16, v1
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v3, null, v17, v3, vcc_lo
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_sub_nc_u32_e32 v4, v0, v56
	v_add_co_u32 v0, s3, v2, v56
	s_wait_alu depctr_va_sdst(0)
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_ci_u32_e64 v1, null, 0, v3, s3
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0, v4
	s_cbranch_execz .LBB1_14
; %bb.13:                               ;   in Loop: Header=BB1_9 Depth=2
	global_load_b128 v[5:8], v[0:1], off
	s_wait_loadcnt 0x0
	ds_store_b128 v68, v[5:8]
.LBB1_14:                               ;   in Loop: Header=BB1_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0x200, v4
	s_cbranch_execz .LBB1_16
; %bb.15:                               ;   in Loop: Header=BB1_9 Depth=2
	global_load_b128 v[5:8], v[0:1], off offset:512
	s_wait_loadcnt 0x0
	ds_store_b128 v68, v[5:8] offset:512
.LBB1_16:                               ;   in Loop: Header=BB1_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0x400, v4
	s_cbranch_execz .LBB1_18
; %bb.17:                               ;   in Loop: Header=BB1_9 Depth=2
	global_load_b128 v[5:8], v[0:1], off offset:1024
	s_wait_loadcnt 0x0
	ds_store_b128 v68, v[5:8] offset:1024
.LBB1_18:                               ;   in Loop: Header=BB1_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s3, exec_lo
	v_cmpx_lt_i32_e32 0x600, v4
	s_cbranch_execz .LBB1_20
; %bb.19:                               ;   in Loop: Header=BB1_9 Depth=2
	global_load_b128 v[4:7], v[0:1], off offset:1536
	s_wait_loadcnt 0x0
	ds_store_b128 v68, v[4:7] offset:1536
.LBB1_20:                               ;   in Loop: Header=BB1_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	v_or_b32_e32 v0, v76, v48
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_eq_u32_e32 vcc_lo, 0, v0
	s_and_b32 s3, s6, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s4, s3
	s_cbranch_execz .LBB1_28
; %bb.21:                               ;   in Loop: Header=BB1_9 Depth=2
	v_or_b32_e32 v0, 1, v77
	v_mov_b32_e32 v4, v77
	s_mov_b32 s5, -1
	s_mov_b32 s3, exec_lo
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_max_i32_e32 v0, v29, v0
	v_sub_nc_u32_e32 v1, v0, v77
	s_delay_alu instid0(VALU_DEP_1)
	v_cmpx_lt_u32_e32 3, v1
	s_cbranch_execz .LBB1_25
; %bb.22:                               ;   in Loop: Header=BB1_9 Depth=2
	v_add_nc_u32_e32 v5, v35, v18
	s_mov_b32 s5, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v4, -16, v5
	v_or_b32_e32 v6, 1, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_max_i32_e32 v5, v5, v6
	v_and_b32_e32 v5, -4, v5
.LBB1_23:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	v_ashrrev_i32_e32 v7, 31, v4
	v_add_co_u32 v6, vcc_lo, v2, v4
	s_wait_alu depctr_va_vcc(0)
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v7, null, v3, v7, vcc_lo
	global_load_b32 v6, v[6:7], off
	v_add_nc_u32_e32 v7, v50, v4
	v_add_nc_u32_e32 v4, 4, v4
	v_cmp_eq_u32_e32 vcc_lo, v5, v4
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 s5, vcc_lo, s5
	s_wait_loadcnt 0x0
	ds_store_b32 v7, v6
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s5
	s_cbranch_execnz .LBB1_23
; %bb.24:                               ;   in Loop: Header=BB1_9 Depth=2
	s_or_b32 exec_lo, exec_lo, s5
	v_and_b32_e32 v0, 3, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u32_e32 v1, v1, v0
	v_cmp_ne_u32_e32 vcc_lo, 0, v0
	v_add_nc_u32_e32 v4, v77, v1
	s_or_not1_b32 s5, vcc_lo, exec_lo
.LBB1_25:                               ;   in Loop: Header=BB1_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s3
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 exec_lo, exec_lo, s5
	s_cbranch_execz .LBB1_28
; %bb.26:                               ;   in Loop: Header=BB1_9 Depth=2
	v_ashrrev_i32_e32 v0, 31, v4
	v_sub_co_u32 v1, vcc_lo, v4, v18
	s_mov_b32 s5, 0
	s_wait_alu depctr_va_vcc(0)
	v_subrev_co_ci_u32_e64 v2, null, 0, v0, vcc_lo
	v_add_co_u32 v0, vcc_lo, v27, v1
	s_wait_alu depctr_va_vcc(0)
	s_delay_alu instid0(VALU_DEP_2)
	v_add_co_ci_u32_e64 v1, null, v28, v2, vcc_lo
.LBB1_27:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	global_load_u8 v2, v[0:1], off
	v_add_nc_u32_e32 v3, v50, v4
	v_add_nc_u32_e32 v4, 1, v4
	v_add_co_u32 v0, s3, v0, 1
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v1, null, 0, v1, s3
	s_delay_alu instid0(VALU_DEP_3)
	v_cmp_ge_i32_e32 vcc_lo, v4, v29
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 s5, vcc_lo, s5
	s_wait_loadcnt 0x0
	ds_store_b8 v3, v2
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s5
	s_cbranch_execnz .LBB1_27
.LBB1_28:                               ;   in Loop: Header=BB1_9 Depth=2
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s4
.LBB1_29:                               ;   in Loop: Header=BB1_9 Depth=2
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 vcc_lo, exec_lo, s40
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccz .LBB1_8
; %bb.30:                               ;   in Loop: Header=BB1_9 Depth=2
	v_add_nc_u32_e32 v0, -1, v34
	v_add_nc_u32_e32 v30, -1, v30
	v_add_nc_u32_e32 v35, v35, v18
	v_or_b32_e32 v42, 1, v77
	v_sub_co_u32 v84, s3, 0, v18
	v_min_i32_e32 v33, v53, v0
	v_min_i32_e32 v30, v53, v30
	v_and_b32_e32 v82, -16, v35
	s_wait_alu depctr_va_sdst(0)
	v_sub_co_ci_u32_e64 v85, null, 0, 0, s3
	v_add_nc_u32_e32 v0, v33, v75
	v_add_nc_u32_e32 v30, v30, v75
	v_or_b32_e32 v44, 1, v82
	v_cmp_lt_i32_e64 s3, v53, v34
	s_and_b32 s35, s1, s6
	v_mul_lo_u32 v0, v0, s8
	s_mov_b32 s46, 0
	v_max_i32_e32 v35, v35, v44
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v87, -4, v35
	v_mad_co_i64_i32 v[31:32], null, 0x130, v0, s[36:37]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v12, vcc_lo, v31, v58
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v13, null, 0, v32, vcc_lo
	v_add_co_u32 v88, vcc_lo, v25, v84
	s_clause 0x4
	global_load_b128 v[0:3], v[12:13], off offset:32
	global_load_b128 v[4:7], v[12:13], off offset:64
	global_load_b128 v[8:11], v[12:13], off offset:96
	global_load_b128 v[12:15], v[12:13], off
	global_load_b32 v78, v[31:32], off offset:288
	v_mul_lo_u32 v31, 0xd2, v33
	v_mul_lo_u32 v32, s8, v30
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v89, null, v26, v85, vcc_lo
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add3_u32 v79, v50, v31, v18
	v_mad_co_i64_i32 v[30:31], null, 0x130, v32, v[23:24]
	v_mad_co_i64_i32 v[32:33], null, 0x130, v32, s[28:29]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add3_u32 v36, v79, v59, v55
	v_add3_u32 v41, v79, v60, v55
	v_add_nc_u32_e32 v37, 32, v36
	v_lshlrev_b32_e32 v39, 3, v36
	v_and_b32_e32 v38, 2, v36
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v40, 2, v37
	v_and_b32_e32 v80, 16, v39
	v_add_nc_u32_e32 v39, 0x80, v41
	v_lshlrev_b32_e32 v37, 3, v37
	v_sub_nc_u32_e32 v38, 0, v38
	v_sub_nc_u32_e32 v40, 0, v40
	s_delay_alu instid0(VALU_DEP_4)
	v_and_b32_e32 v43, 2, v39
	v_lshlrev_b32_e32 v39, 3, v39
	v_and_b32_e32 v81, 16, v37
	v_max_i32_e32 v37, v29, v42
	v_add_nc_u32_e32 v90, v36, v38
	v_sub_nc_u32_e32 v42, 0, v43
	v_and_b32_e32 v83, 16, v39
	v_add_nc_u32_e32 v39, v79, v61
	v_sub_nc_u32_e32 v43, v37, v77
	v_and_b32_e32 v18, 3, v37
	v_and_b32_e32 v86, -4, v37
	v_add_nc_u32_e32 v91, v36, v40
	v_add_nc_u32_e32 v92, v41, v42
	v_cmp_lt_u32_e64 s4, 3, v43
	v_cmp_ne_u32_e64 s5, 0, v18
	v_add_nc_u32_e32 v93, v39, v54
	s_branch .LBB1_32
.LBB1_31:                               ;   in Loop: Header=BB1_32 Depth=3
	v_add_co_u32 v88, vcc_lo, v88, s24
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v89, null, s25, v89, vcc_lo
	s_cmp_lg_u32 s46, s33
	s_cbranch_scc0 .LBB1_8
.LBB1_32:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ; =>    This Loop Header: Depth=3
                                        ;         Child Loop BB1_44 Depth 4
                                        ;         Child Loop BB1_48 Depth 4
                                        ;         Child Loop BB1_55 Depth 4
	; wave barrier
	ds_load_2addr_b32 v[38:39], v91 offset0:8 offset1:9
	ds_load_2addr_b32 v[34:35], v91 offset0:10 offset1:11
	ds_load_b32 v99, v91 offset:48
	ds_load_2addr_b32 v[40:41], v92 offset0:32 offset1:33
	ds_load_2addr_b32 v[36:37], v92 offset0:34 offset1:35
	ds_load_b32 v100, v92 offset:144
	ds_load_u8 v94, v93 offset:192
	ds_load_u8 v98, v93 offset:194
	ds_load_u8 v96, v93 offset:196
	ds_load_u8 v97, v93 offset:198
	ds_load_2addr_b32 v[44:45], v90 offset1:1
	ds_load_2addr_b32 v[42:43], v90 offset0:2 offset1:3
	s_wait_dscnt 0xc
	ds_load_b32 v101, v90 offset:16
	ds_load_u16 v95, v79 offset:208
	v_mad_co_u64_u32 v[16:17], null, 0xd2, s20, v[16:17]
	s_wait_alu depctr_sa_sdst(0)
	s_mov_b32 s38, s46
	s_add_co_i32 s46, s46, 1
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_ge_i32 s46, s33
	; wave barrier
	s_delay_alu instid0(VALU_DEP_1)
	v_mad_co_u64_u32 v[17:18], null, 0xd2, s21, v[17:18]
	s_cbranch_scc1 .LBB1_50
; %bb.33:                               ;   in Loop: Header=BB1_32 Depth=3
	v_cmp_eq_u32_e32 vcc_lo, s46, v76
	v_add_co_u32 v18, s6, v16, v84
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v102, null, v17, v85, s6
	s_wait_alu depctr_va_vcc(0)
	v_cndmask_b32_e32 v46, v29, v77, vcc_lo
	s_mov_b32 s39, exec_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_nc_u32_e32 v103, v46, v56
	v_add_co_u32 v46, s6, v18, v56
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v47, null, 0, v102, s6
	v_cmpx_lt_i32_e32 0, v103
	s_cbranch_execz .LBB1_35
; %bb.34:                               ;   in Loop: Header=BB1_32 Depth=3
	global_load_b128 v[104:107], v[46:47], off
	s_wait_loadcnt 0x0
	ds_store_b128 v68, v[104:107]
.LBB1_35:                               ;   in Loop: Header=BB1_32 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s39
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s39, exec_lo
	v_cmpx_lt_i32_e32 0x200, v103
	s_cbranch_execz .LBB1_37
; %bb.36:                               ;   in Loop: Header=BB1_32 Depth=3
	global_load_b128 v[104:107], v[46:47], off offset:512
	s_wait_loadcnt 0x0
	ds_store_b128 v68, v[104:107] offset:512
.LBB1_37:                               ;   in Loop: Header=BB1_32 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s39
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s39, exec_lo
	v_cmpx_lt_i32_e32 0x400, v103
	s_cbranch_execz .LBB1_39
; %bb.38:                               ;   in Loop: Header=BB1_32 Depth=3
	global_load_b128 v[104:107], v[46:47], off offset:1024
	s_wait_loadcnt 0x0
	ds_store_b128 v68, v[104:107] offset:1024
.LBB1_39:                               ;   in Loop: Header=BB1_32 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s39
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mov_b32 s39, exec_lo
	v_cmpx_lt_i32_e32 0x600, v103
	s_cbranch_execz .LBB1_41
; %bb.40:                               ;   in Loop: Header=BB1_32 Depth=3
	global_load_b128 v[103:106], v[46:47], off offset:1536
	s_wait_loadcnt 0x0
	ds_store_b128 v68, v[103:106] offset:1536
.LBB1_41:                               ;   in Loop: Header=BB1_32 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s39
	s_and_b32 s6, s35, vcc_lo
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s39, s6
	s_cbranch_execz .LBB1_49
; %bb.42:                               ;   in Loop: Header=BB1_32 Depth=3
	v_mov_b32_e32 v103, v77
	s_mov_b32 s47, -1
	s_and_saveexec_b32 s6, s4
	s_cbranch_execz .LBB1_46
; %bb.43:                               ;   in Loop: Header=BB1_32 Depth=3
	v_mov_b32_e32 v46, v82
	s_mov_b32 s47, 0
.LBB1_44:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ;       Parent Loop BB1_32 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_ashrrev_i32_e32 v47, 31, v46
	v_add_co_u32 v103, vcc_lo, v18, v46
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v104, null, v102, v47, vcc_lo
	global_load_b32 v47, v[103:104], off
	v_add_nc_u32_e32 v103, v50, v46
	v_add_nc_u32_e32 v46, 4, v46
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_eq_u32_e32 vcc_lo, v87, v46
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 s47, vcc_lo, s47
	s_wait_loadcnt 0x0
	ds_store_b32 v103, v47
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s47
	s_cbranch_execnz .LBB1_44
; %bb.45:                               ;   in Loop: Header=BB1_32 Depth=3
	s_or_b32 exec_lo, exec_lo, s47
	v_mov_b32_e32 v103, v86
	s_or_not1_b32 s47, s5, exec_lo
.LBB1_46:                               ;   in Loop: Header=BB1_32 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s6
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 exec_lo, exec_lo, s47
	s_cbranch_execz .LBB1_49
; %bb.47:                               ;   in Loop: Header=BB1_32 Depth=3
	v_ashrrev_i32_e32 v18, 31, v103
	v_add_co_u32 v46, vcc_lo, v88, v103
	s_mov_b32 s47, 0
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v47, null, v89, v18, vcc_lo
.LBB1_48:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ;       Parent Loop BB1_32 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	global_load_u8 v18, v[46:47], off
	v_add_nc_u32_e32 v102, v50, v103
	v_add_nc_u32_e32 v103, 1, v103
	v_add_co_u32 v46, s6, v46, 1
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v47, null, 0, v47, s6
	s_delay_alu instid0(VALU_DEP_3)
	v_cmp_ge_i32_e32 vcc_lo, v103, v29
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 s47, vcc_lo, s47
	s_wait_loadcnt 0x0
	ds_store_b8 v102, v18
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s47
	s_cbranch_execnz .LBB1_48
.LBB1_49:                               ;   in Loop: Header=BB1_32 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s39
.LBB1_50:                               ;   in Loop: Header=BB1_32 Depth=3
	s_wait_dscnt 0x3
	v_alignbit_b32 v44, v45, v44, v80
	v_alignbit_b32 v18, v41, v40, v83
	s_wait_dscnt 0x2
	v_alignbit_b32 v45, v42, v45, v80
	v_alignbit_b32 v42, v43, v42, v80
	s_wait_dscnt 0x1
	v_alignbit_b32 v43, v101, v43, v80
	v_alignbit_b32 v46, v39, v38, v81
	v_alignbit_b32 v38, v36, v41, v83
	v_alignbit_b32 v47, v34, v39, v81
	v_lshlrev_b32_e32 v39, 2, v44
	v_xor_b32_e32 v101, 0xaaaaaaaa, v18
	v_alignbit_b32 v103, v35, v34, v81
	v_alignbit_b32 v99, v99, v35, v81
	v_alignbit_b32 v35, v37, v36, v83
	v_xor_b32_e32 v102, 0xaaaaaaaa, v38
	v_and_b32_e32 v34, 0x3c3c3c3c, v39
	v_lshlrev_b32_e32 v38, 6, v101
	v_alignbit_b32 v36, v100, v37, v83
	v_lshlrev_b32_e32 v37, 2, v42
	v_xor_b32_e32 v100, 0xaaaaaaaa, v35
	s_wait_dscnt 0x0
	v_cvt_f32_f16_e32 v95, v95
	v_lshlrev_b32_e32 v18, 2, v45
	v_lshlrev_b32_e32 v40, 6, v102
	v_lshlrev_b32_e32 v35, 2, v43
	v_xor_b32_e32 v104, 0xaaaaaaaa, v36
	v_lshlrev_b32_e32 v36, 2, v46
	v_and_b32_e32 v37, 0x3c3c3c3c, v37
	v_mul_f32_e32 v95, 0x3e800000, v95
	v_and_b32_e32 v39, 0x3c3c3c3c, v18
	v_and_or_b32 v18, 0xc0c0c0c0, v38, v34
	v_lshlrev_b32_e32 v38, 6, v100
	v_and_b32_e32 v41, 0x3c3c3c3c, v36
	v_lshlrev_b32_e32 v105, 4, v101
	v_and_or_b32 v34, 0xc0c0c0c0, v40, v39
	v_and_b32_e32 v39, 0x3c3c3c3c, v35
	v_lshlrev_b32_e32 v40, 6, v104
	v_lshlrev_b32_e32 v106, 2, v47
	v_and_or_b32 v35, 0xc0c0c0c0, v38, v37
	v_lshlrev_b32_e32 v38, 2, v103
	v_and_or_b32 v37, 0xc0c0c0c0, v105, v41
	v_and_or_b32 v36, 0xc0c0c0c0, v40, v39
	v_and_b32_e32 v39, 0x3c3c3c3c, v106
	v_lshlrev_b32_e32 v40, 4, v102
	v_and_b32_e32 v105, 0x3c3c3c3c, v38
	v_lshlrev_b32_e32 v106, 4, v100
	v_lshrrev_b32_e32 v44, 2, v44
	v_lshlrev_b32_e32 v41, 2, v99
	v_and_or_b32 v38, 0xc0c0c0c0, v40, v39
	v_lshrrev_b32_e32 v45, 2, v45
	v_and_or_b32 v39, 0xc0c0c0c0, v106, v105
	v_and_b32_e32 v44, 0x3c3c3c3c, v44
	v_lshlrev_b32_e32 v105, 2, v101
	v_and_b32_e32 v40, 0x3c3c3c3c, v41
	v_lshlrev_b32_e32 v41, 4, v104
	v_lshrrev_b32_e32 v106, 2, v42
	v_lshrrev_b32_e32 v46, 2, v46
	v_and_or_b32 v42, 0xc0c0c0c0, v105, v44
	v_and_b32_e32 v44, 0x3c3c3c3c, v45
	v_lshlrev_b32_e32 v45, 2, v102
	v_and_or_b32 v40, 0xc0c0c0c0, v41, v40
	v_bfe_i32 v41, v98, 0, 8
	v_and_b32_e32 v98, 0x3c3c3c3c, v106
	v_lshlrev_b32_e32 v105, 2, v100
	v_lshrrev_b32_e32 v106, 2, v43
	v_and_or_b32 v43, 0xc0c0c0c0, v45, v44
	v_lshrrev_b32_e32 v45, 2, v47
	v_and_b32_e32 v46, 0x3c3c3c3c, v46
	v_and_or_b32 v44, 0xc0c0c0c0, v105, v98
	v_lshrrev_b32_e32 v98, 2, v103
	v_and_b32_e32 v47, 0x3c3c3c3c, v106
	v_and_b32_e32 v103, 0x3c3c3c3c, v45
	v_and_or_b32 v45, 0xc0c0c0c0, v101, v46
	v_lshlrev_b32_e32 v101, 2, v104
	v_lshrrev_b32_e32 v99, 2, v99
	v_and_b32_e32 v98, 0x3c3c3c3c, v98
	v_and_or_b32 v46, 0xc0c0c0c0, v102, v103
	s_wait_loadcnt 0x2
	v_dot4_i32_iu8 v102, v45, v8, 0 neg_lo:[1,1,0]
	v_and_or_b32 v47, 0xc0c0c0c0, v101, v47
	v_and_b32_e32 v99, 0x3c3c3c3c, v99
	v_and_or_b32 v98, 0xc0c0c0c0, v100, v98
	v_dot4_i32_iu8 v100, v37, v0, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v46, v9, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v102, v42, v4, 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x1
	v_dot4_i32_iu8 v103, v18, v12, 0 neg_lo:[1,1,0]
	v_and_or_b32 v99, 0xc0c0c0c0, v104, v99
	v_dot4_i32_iu8 v100, v38, v1, v100 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v98, v10, v101 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v102, v43, v5, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v34, v13, v103 neg_lo:[1,1,0]
	v_bfe_i32 v97, v97, 0, 8
	v_dot4_i32_iu8 v100, v39, v2, v100 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v99, v11, v101 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v102, v44, v6, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v35, v14, v103 neg_lo:[1,1,0]
	v_bfe_i32 v96, v96, 0, 8
	v_dot4_i32_iu8 v104, v40, v3, v100 neg_lo:[1,1,0]
	v_mul_lo_u32 v100, v101, v97
	v_dot4_i32_iu8 v101, v47, v7, v102 neg_lo:[1,1,0]
	v_bfe_i32 v94, v94, 0, 8
	v_dot4_i32_iu8 v102, v36, v15, v103 neg_lo:[1,1,0]
	v_mul_lo_u32 v103, v104, v41
	v_cmp_eq_u32_e64 s6, s38, v48
	v_mul_lo_u32 v104, v101, v96
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_co_u64_u32 v[100:101], null, v102, v94, v[100:101]
	v_add3_u32 v100, v100, v103, v104
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_f32_i32_e32 v100, v100
	v_mul_f32_e32 v100, v95, v100
	s_wait_loadcnt 0x0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v100, v78, v100
	v_cndmask_b32_e64 v100, 0, v100, s3
	ds_bpermute_b32 v101, v69, v100
	s_wait_dscnt 0x0
	v_add_f32_e32 v100, v100, v101
	ds_bpermute_b32 v101, v70, v100
	s_wait_dscnt 0x0
	v_add_f32_e32 v100, v100, v101
	ds_bpermute_b32 v101, v71, v100
	s_wait_dscnt 0x0
	v_add_f32_e32 v100, v100, v101
	ds_bpermute_b32 v101, v72, v100
	s_wait_dscnt 0x0
	v_add_f32_e32 v100, v100, v101
	ds_bpermute_b32 v101, v73, v100
	s_and_saveexec_b32 s38, s6
	s_cbranch_execz .LBB1_52
; %bb.51:                               ;   in Loop: Header=BB1_32 Depth=3
	ds_load_b32 v102, v52 offset:1696
	s_wait_dscnt 0x1
	v_add_f32_e32 v100, v100, v101
	s_wait_dscnt 0x0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v100, v100, v102
	ds_store_b32 v52, v100 offset:1696
.LBB1_52:                               ;   in Loop: Header=BB1_32 Depth=3
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s38
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_not1_b32 vcc_lo, exec_lo, s31
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccnz .LBB1_31
; %bb.53:                               ;   in Loop: Header=BB1_32 Depth=3
	v_mov_b32_e32 v100, v66
	s_mov_b64 s[38:39], 0
	s_branch .LBB1_55
.LBB1_54:                               ;   in Loop: Header=BB1_55 Depth=4
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s47
	v_add_nc_u32_e32 v100, 0x80, v100
	s_add_nc_u64 s[38:39], s[38:39], 0x130
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s34, s38
	s_cbranch_scc1 .LBB1_31
.LBB1_55:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_9 Depth=2
                                        ;       Parent Loop BB1_32 Depth=3
                                        ; =>      This Inner Loop Header: Depth=4
	s_wait_alu depctr_sa_sdst(0)
	v_add_co_u32 v113, vcc_lo, v30, s38
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v114, null, s39, v31, vcc_lo
	v_add_co_u32 v117, vcc_lo, v32, s38
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v118, null, s39, v33, vcc_lo
	s_wait_dscnt 0x0
	s_clause 0x3
	global_load_b128 v[101:104], v[113:114], off offset:304
	global_load_b128 v[105:108], v[113:114], off offset:368
	global_load_b128 v[109:112], v[113:114], off offset:336
	global_load_b128 v[113:116], v[113:114], off offset:400
	global_load_b32 v117, v[117:118], off offset:592
	s_wait_loadcnt 0x4
	v_dot4_i32_iu8 v101, v18, v101, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1)
	v_dot4_i32_iu8 v101, v34, v102, v101 neg_lo:[1,1,0]
	s_wait_loadcnt 0x3
	v_dot4_i32_iu8 v102, v42, v105, 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x2
	v_dot4_i32_iu8 v105, v37, v109, 0 neg_lo:[1,1,0]
	s_wait_loadcnt 0x1
	v_dot4_i32_iu8 v109, v45, v113, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v35, v103, v101 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v102, v43, v106, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v38, v110, v105 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v105, v46, v114, v109 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v101, v36, v104, v101 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v102, v44, v107, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v39, v111, v103 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v104, v98, v115, v105 neg_lo:[1,1,0]
	v_mul_lo_u32 v101, v101, v94
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v102, v47, v108, v102 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v103, v40, v112, v103 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v104, v99, v116, v104 neg_lo:[1,1,0]
	v_mul_lo_u32 v105, v102, v96
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mad_co_u64_u32 v[101:102], null, v103, v41, v[101:102]
	v_mul_lo_u32 v102, v104, v97
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add3_u32 v101, v101, v105, v102
	v_cvt_f32_i32_e32 v101, v101
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v101, v95, v101
	s_wait_loadcnt 0x0
	v_mul_f32_e32 v101, v117, v101
	s_delay_alu instid0(VALU_DEP_1)
	v_cndmask_b32_e64 v101, 0, v101, s3
	ds_bpermute_b32 v102, v69, v101
	s_wait_dscnt 0x0
	v_add_f32_e32 v101, v101, v102
	ds_bpermute_b32 v102, v70, v101
	s_wait_dscnt 0x0
	v_add_f32_e32 v101, v101, v102
	ds_bpermute_b32 v102, v71, v101
	s_wait_dscnt 0x0
	v_add_f32_e32 v101, v101, v102
	ds_bpermute_b32 v102, v72, v101
	s_wait_dscnt 0x0
	v_add_f32_e32 v101, v101, v102
	ds_bpermute_b32 v102, v73, v101
	s_and_saveexec_b32 s47, s6
	s_cbranch_execz .LBB1_54
; %bb.56:                               ;   in Loop: Header=BB1_55 Depth=4
	ds_load_b32 v103, v100
	s_wait_dscnt 0x1
	v_add_f32_e32 v101, v101, v102
	s_wait_dscnt 0x0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v101, v101, v103
	ds_store_b32 v100, v101
	s_branch .LBB1_54
.LBB1_57:                               ;   in Loop: Header=BB1_3 Depth=1
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s45
	s_wait_dscnt 0x0
	s_barrier_signal -1
	s_min_i32 s4, s19, 4
	s_wait_alu depctr_sa_sdst(0)
	v_cmp_gt_i32_e32 vcc_lo, s4, v49
	s_and_b32 s3, vcc_lo, s2
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	s_wait_alu depctr_sa_sdst(0)
	s_and_saveexec_b32 s5, s3
	s_cbranch_execz .LBB1_2
; %bb.58:                               ;   in Loop: Header=BB1_3 Depth=1
	v_dual_mov_b32 v0, v67 :: v_dual_mov_b32 v1, v49
	s_mov_b32 s6, 0
	s_branch .LBB1_60
.LBB1_59:                               ;   in Loop: Header=BB1_60 Depth=2
	v_add_nc_u32_e32 v5, s30, v1
	v_add_nc_u32_e32 v1, s14, v1
	v_add_nc_u32_e32 v0, s7, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mad_co_u64_u32 v[3:4], null, v5, s9, 0
	v_cmp_le_i32_e32 vcc_lo, s4, v1
	s_or_b32 s6, vcc_lo, s6
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mad_co_u64_u32 v[4:5], null, v5, s43, v[4:5]
	v_lshlrev_b64_e32 v[3:4], 2, v[3:4]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_co_u32 v3, s3, v62, v3
	s_wait_alu depctr_va_sdst(0)
	v_add_co_ci_u32_e64 v4, null, v63, v4, s3
	global_store_b32 v[3:4], v2, off
	s_wait_alu depctr_sa_sdst(0)
	s_and_not1_b32 exec_lo, exec_lo, s6
	s_cbranch_execz .LBB1_2
.LBB1_60:                               ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB1_62 Depth 3
	v_mov_b32_e32 v2, 0
	s_and_not1_b32 vcc_lo, exec_lo, s42
	s_wait_alu depctr_sa_sdst(0)
	s_cbranch_vccnz .LBB1_59
; %bb.61:                               ;   in Loop: Header=BB1_60 Depth=2
	v_mov_b32_e32 v3, v0
	s_mov_b32 s3, s14
.LBB1_62:                               ;   Parent Loop BB1_3 Depth=1
                                        ;     Parent Loop BB1_60 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	ds_load_b32 v4, v3
	v_add_nc_u32_e32 v3, 0x8a0, v3
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_i32 s3, s3, -1
	s_wait_alu depctr_sa_sdst(0)
	s_cmp_eq_u32 s3, 0
	s_wait_dscnt 0x0
	v_add_f32_e32 v2, v2, v4
	s_cbranch_scc0 .LBB1_62
	s_branch .LBB1_59
.LBB1_63:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 119
		.amdhsa_next_free_sgpr 48
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 38
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,"axG",@progbits,_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi,comdat
.Lfunc_end1:
	.size	_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi, .Lfunc_end1-_ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
                                        ; -- End function
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_vgpr, 119
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_agpr, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.numbered_sgpr, 48
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.num_named_barrier, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.private_seg_size, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_vcc, 1
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.uses_flat_scratch, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_dyn_sized_stack, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_recursion, 0
	.set _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 4756
; TotalNumSgprs: 50
; NumVgprs: 119
; ScratchSize: 0
; MemoryBound: 1
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 14
; NumSGPRsForWavesPerEU: 50
; NumVGPRsForWavesPerEU: 119
; Occupancy: 12
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.section	.AMDGPU.csdata,"",@progbits
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.ident	"clang version 22.1.8"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym _ZN2kq13shared_memoryE
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         160
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 288
    .name:           _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
    .private_segment_fixed_size: 0
    .sgpr_count:     45
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ4KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     102
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
      - .offset:         36
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
      - .offset:         160
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 288
    .name:           _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi
    .private_segment_fixed_size: 0
    .sgpr_count:     50
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq15KQuantGemmKCoopIfNS_8BlockQ6KEEEvPT_PKT0_PKNS_8BlockQ8KENS_5ShapeEi.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     119
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1201
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
